id: guessable-temp-name
severity: warning
metadata: { bandit: [B306], cwe: 377 }
message: $F gives a name that another process can take before the file is made.
note: Use tempfile.NamedTemporaryFile or tempfile.mkstemp, which make the file.
rule: { kind: call, has: { field: function, pattern: $F, resolves: [tempfile.mktemp] } }
tests:
  valid: ["import tempfile\ntempfile.mkstemp()"]
  invalid: ["from tempfile import mktemp\nmktemp()"]
