id: fixed-temp-path
severity: warning
inTests: "off"
metadata: { cwe: 377 }
codes: { ruff: [S108, hardcoded-temp-file], bandit: [B108, hardcoded_tmp_directory] }
description: A fixed path in a folder that all users share. It is a note unless the code itself opens it.
message: Another user can create or link this path in a shared folder first.
note: Use tempfile.NamedTemporaryFile or tempfile.TemporaryDirectory.
ignores: [examples, benchmarks, docs, doc, "*.ipynb"]
options:
  folders: { default: [/tmp, /var/tmp, /dev/shm], description: The folders that all users share. }
utils:
  shared-path:
    kind: string
    regex: ^\w*['"]+$options.folders[/'"]
    not:
      inside:
        any:
          - { kind: argument_list, follows: { regex: '(environ\.get|getenv|startswith)$' } }
          - kind: comparison_operator, expression_statement
          # One of several places to look in.
          - { kind: list, has: { regex: '^["'']$options.folders["'']$' } }
          - { kind: keyword_argument, regex: ^dir\s*= }
  opens:
    kind: argument_list
    follows:
      { regex: '(^|\.)(open|Path|connect|bind|makedirs|mkdir|copy\w*|move|FileHandler|to_\w+)$' }
  # A shared folder that is only made, named or listed among others cannot be taken, nor can a name that no one can guess.
  can-be-taken:
    not:
      any:
        - regex: ^\w*['"]+$options.folders/?['"]+$
          any:
            - nthChild: { position: 1, reverse: true }
              inside: { inside: { kind: call, inside: { kind: "list, tuple, set" } } }
            - inside: { follows: { regex: (makedirs|mkdir)$ } }
            - inside:
                follows: { regex: Path$ }
                not: { has: { nthChild: 2 } }
                inside: { not: { inside: { kind: "binary_operator, attribute" } } }
        - has: { kind: interpolation, regex: '(?i)uuid|\.hex\b|token_|random' }
  is-used:
    any:
      - inside: { matches: opens, stopBy: { kind: "expression_statement, block" } }
      - inside:
          stopBy: { kind: expression_statement }
          kind: assignment
          all:
            - has: { field: left, pattern: $PATH }
            - inside:
                inside: { has: { stopBy: end, matches: opens, has: { pattern: $PATH } } }
taint:
  - sources: [{ pattern: $_ }]
    sinks:
      [
        {
          pattern: $SINK,
          all: [{ matches: shared-path }, { matches: can-be-taken }, { matches: is-used }],
        },
      ]
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, matches: shared-path }]
    severity: info
tests:
  valid:
    - "import tempfile\ntempfile.mkstemp(dir='/tmp')"
    - "path = '/tmpl/page.html'"
    - "folder = os.environ.get('TMPDIR', '/tmp')"
    - "sockets = ['/run/postgresql', '/tmp']"
    - { code: "open('/tmp/report.csv', 'w')", file: test_report.py }
  invalid: ["open('/tmp/report.csv', 'w')", "path = f'/var/tmp/{name}'"]
