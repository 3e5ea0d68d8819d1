"""The processes that import libraries, hold data and run code. The warden trusts none of them."""
