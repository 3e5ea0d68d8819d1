id: "NAME"
severity: warning
# What is wrong, then what to do.
message: print() writes past the program's logging.
note: Use a logger.
rule:
  # $F is any one node, and $$$ any number of them.
  pattern: $F($$$)
constraints:
  # Follows imports and aliases, and knows when the name is shadowed.
  F: { resolves: [builtins.print] }
tests:
  valid:
    - logger.info("done")
  invalid:
    - print("done")
