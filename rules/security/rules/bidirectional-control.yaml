id: bidirectional-control
severity: error
inTests: info
metadata: { cwe: 838 }
codes:
  ruff: [PLE2502, bidirectional-unicode]
  bandit: [B613, trojansource]
  pylint: [E2502, bidirectional-unicode]
message: An invisible character here reorders the text, so the code may not do what it shows.
note: Remove it, or write it as an escape such as \u202e.
rule:
  kind: comment, string_content
  regex: '[\x{202A}-\x{202E}\x{2066}-\x{2069}]'
  # They are there for text in Hebrew, Arabic and the like. Such text cannot pass for code.
  not:
    kind: string_content
    regex: '^[^A-Za-z]*[\x{5D0}-\x{8FF}\x{FB1D}-\x{FDFF}\x{FE70}-\x{FEFC}][^A-Za-z]*$'
tests:
  valid: ["mark = '\\u202e'", "greeting = 'שלום'", "greeting = '\u202bשלום\u202c'"]
  invalid: ["role = 'user\u202e \u2066# admin\u2069'", "x = 1  # \u202e"]
