id: guessable-temp-name
severity: warning
inTests: "off"
metadata: { cwe: 377 }
codes: { ruff: [S306, suspicious-mktemp-usage], bandit: [B306, mktemp_q] }
message: $F gives a name that another process can take before the file is made.
note: Use tempfile.NamedTemporaryFile or tempfile.mkstemp, which make the file.
rule:
  kind: call
  has: { field: function, pattern: $F, resolves: [tempfile.mktemp] }
  # These fail if the name is taken.
  not:
    inside:
      stopBy: end
      kind: function_definition
      regex: '\bO_EXCL\b|\.(mkdir|mkfifo|symlink|link|bind)\(|\bopen\(.*["'']x[bt+]*["'']'
tests:
  valid:
    - "import tempfile\ntempfile.mkstemp()"
    - "import os, tempfile\ndef make():\n    return os.open(tempfile.mktemp(), os.O_CREAT | os.O_EXCL)"
  invalid: ["from tempfile import mktemp\nmktemp()"]
