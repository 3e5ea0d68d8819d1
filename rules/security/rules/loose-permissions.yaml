id: loose-permissions
severity: warning
inTests: "off"
metadata: { cwe: 732 }
codes: { ruff: [S103, bad-file-permissions], bandit: [B103, set_bad_file_permissions] }
description: A mode that lets other users change a file. It is a note if only the group can, and in a published package.
message: This mode lets other users change the file.
note: Use 0o600 or 0o644 for a file, and 0o700 or 0o755 for a program or a folder.
utils:
  world-writable:
    any:
      # With the sticky bit, as in 0o1777, each user can change only their own files.
      - { kind: integer, regex: "^0[oO]([0246]?[0-7]{2})?[2367]$" }
      - { kind: integer, regex: ^(511|438)$ }
      - { kind: "identifier, attribute", resolves: [stat.S_IWOTH, stat.S_IRWXO] }
  writable:
    any:
      - matches: world-writable
      - { kind: integer, regex: "^0[oO][0-7]*([2367]|[2367][0-7])$" }
      - { kind: "identifier, attribute", resolves: [stat.S_IWGRP, stat.S_IRWXG] }
  # A mask only takes permissions away.
  masks: { inside: { kind: binary_operator, has: { field: operator, regex: ^&$ } } }
  chmod:
    kind: call
    has:
      field: function
      any:
        - resolves: [os.chmod, os.fchmod, os.lchmod]
        - { kind: attribute, has: { field: attribute, regex: ^chmod$ } }
  # A file is made writable so that it can be deleted.
  deletes:
    inside:
      stopBy: end
      kind: function_definition
      has: { field: name, regex: (?i)remove|delete|rm_?(tree|file|dir)|clean|on_?(rm_)?(error|exc) }
taint:
  - sources: [{ pattern: $_ }]
    sinks:
      - pattern: $SINK
        matches: chmod
        not: { matches: deletes }
        # A tool that shares a file among users does so on purpose.
        published: false
        has:
          field: arguments
          has:
            matches: world-writable
            not: { matches: masks }
            stopBy: { kind: "unary_operator, call" }
  - sources: [{ pattern: $_ }]
    sinks:
      - pattern: $SINK
        matches: chmod
        has:
          field: arguments
          has:
            { matches: writable, not: { matches: masks }, stopBy: { kind: "unary_operator, call" } }
    severity: info
tests:
  valid:
    - "import os\nos.chmod(path, 0o755)"
    - "import os, stat\nos.chmod(path, mode & ~stat.S_IWOTH)"
    - "path.chmod(member.mode & 0o777)"
  invalid:
    - "import os\nos.chmod(path, 0o777)"
    - "path.chmod(mode=0o664)"
    - "from os import chmod\nfrom stat import *\nchmod(path, S_IRUSR | S_IWOTH)"
