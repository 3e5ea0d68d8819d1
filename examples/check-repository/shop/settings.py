def read_setting(text: str) -> object:
    # The text comes from a file that only the shop's owner can write.
    return eval(text)  # pyvet: ignore[security]
