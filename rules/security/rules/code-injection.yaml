id: code-injection
severity: error
inTests: info
metadata: { cwe: 95 }
codes:
  ruff: [S102, S307, exec-builtin, suspicious-eval-usage]
  bandit: [B102, exec_used, B307, eval]
  pylint: [W0122, exec-used, W0123, eval-used]
description: This runs outside data or a parameter as code. With the command line or any other value, it is a note.
message: This runs text as code. It is made from $SOURCE.
note: Use ast.literal_eval or json.loads for data, and a dict of functions to choose what runs.
options:
  functions:
    default: [eval, exec, flask.render_template_string]
    description: The functions whose first argument is followed.
  safe: { default: [], description: The functions whose result is safe to pass. }
utils:
  runs:
    has: { field: function, resolves: [$options.functions] }
    argument: { position: 0, keyword: source, pattern: $SINK }
  # A config or a plugin that is compiled under its file's name, a script or a template that is read
  # from a file, or code that the program has written and gives a namespace of its own.
  loads-file:
    any:
      - has: { field: function, resolves: [exec] }
        any:
          - argument: { position: 1, not: { regex: '^(\{\s*["'']__builtins__|globals\(\))' } }
          - argument: { position: 0, regex: '\.(read|read_text)\([^()]*\)$' }
      - has: { field: function, resolves: [exec] }
        all:
          - argument: { position: 0, madeFrom: { kind: string, regex: '\bdef \S+\(' } }
          - argument: { position: 2, kind: identifier }
      # An interpreter runs its user's code among the program's live objects. A namespace that is
      # written out is an attempt at a sandbox.
      - argument:
          position: 1
          not:
            value:
              any:
                - kind: dictionary, dictionary_comprehension, none
                - regex: ^(globals|locals|dict)\(|\b(math|np|numpy)\b|safe|SAFE|allow|ALLOW
      # With such code, eval is exec.
      - all:
          - argument: { position: 0, value: { regex: '^compile\(.*["'']exec["'']\)$' } }
          - argument: { position: 1, kind: identifier }
      # A function whose very signature is generated.
      - all:
          - argument: { position: 0, madeFrom: { kind: string, regex: '^\w*["'']+lambda [%{]' } }
          - argument: { position: 1, not: { regex: '^(\{\s*["'']__builtins__|globals\(\))' } }
      - argument:
          position: 0
          value:
            has: { field: function, resolves: [compile] }
            argument: { position: 1, keyword: filename, not: { kind: string } }
      - has: { field: function, resolves: [flask.render_template_string] }
        argument:
          position: 0
          keyword: source
          madeFrom: { kind: attribute, has: { field: attribute, regex: ^(read|read_text)$ } }
  # A field that is not named for text from people, and most often holds what the program wrote.
  record-field:
    kind: attribute
    not:
      any:
        - inside: { kind: call, field: function }
        - regex: (?i)text|body|content|message|input|query|expr|formula|code|request
  # Its author means to run expressions. That stops a slip, but no attacker.
  hides-builtins:
    argument:
      position: 1
      keyword: globals
      value: { kind: dictionary, regex: '["'']__builtins__["'']\s*:\s*(None|\{\s*\})' }
taint:
  - sources: [{ matches: outside-input }]
    sanitizers: &safe [{ matches: harmless }, { resolves: [$options.safe, open] }]
    # Only a fixed list makes text safe to run. A pattern or a look for one word does not.
    guards: &listed
      - pattern: $CHECKED in $_
        has: &choices { nthChild: 2, value: { kind: "list, tuple, set" } }
      - { pattern: $CHECKED not in $_, has: *choices }
    sinks: [{ matches: runs }]
  # Much of a client's data is made from some answer, so a long trace shows little.
  - sources: [{ matches: remote-data }]
    sanitizers: *safe
    guards: *listed
    maxSteps: 20
    sinks: [{ matches: runs }]
  # A template can call what it can reach. Most that are made from text are the project's own.
  - sources: [{ matches: request-data }]
    sanitizers:
      [{ matches: harmless }, { matches: server-data }, { resolves: [$options.safe, open] }]
    guards: *listed
    maxSteps: 14
    doubtful: info
    sinks:
      - has:
          field: function
          resolves:
            - jinja2.Template
            - jinja2.Environment().from_string
            - mako.template.Template
            - django.template.Template
        argument: { position: 0, keyword: [source, text, template_string], pattern: $SINK }
    message: This template is made from $SOURCE, so a request can read or run what the template can reach.
    note: Pass the text to a fixed template as a variable, or use Jinja's SandboxedEnvironment.
  - sources: [{ matches: tool-parameter }]
    sanitizers: [{ matches: harmless }, { resolves: [$options.safe] }, { matches: file-content }]
    guards: *listed
    maxSteps: 8
    sinks: [{ matches: runs, not: { matches: hides-builtins } }]
  - unknown: true
    sanitizers:
      - matches: harmless
      - resolves: [$options.safe]
      - matches: indirect
      - matches: named-constant
      - matches: command-line
      # A parser cuts out the part that it has recognised.
      - { kind: subscript, has: { kind: slice } }
    guards: *listed
    maxSteps: 8
    sinks:
      - matches: runs
        not:
          { any: [{ matches: loads-file }, { matches: hides-builtins }, { matches: in-library }] }
  # To compile text first is the mark of a program that is meant to run code.
  - sources: [{ matches: stranger-data }]
    sanitizers:
      - matches: harmless
      - resolves: [$options.safe, compile]
      - matches: file-content
      - matches: command-line
      - matches: record-field
      # What an object looks up in its own store.
      - { kind: call, has: { field: function, regex: '\.(get|find)_\w+$' } }
    guards: *listed
    maxSteps: 16
    sinks: [{ matches: runs, not: { matches: loads-file } }]
    severity: warning
  - unknown: true
    sanitizers: [{ matches: harmless }, { resolves: [$options.safe] }]
    guards: *listed
    sinks: [{ matches: runs }]
    severity: info
tests:
  valid:
    - "eval('1 + 1')"
    - "import ast\nast.literal_eval(text)"
    - "df.eval(formula)"
    - "def make(kind):\n    if kind not in ('min', 'max'):\n        raise ValueError\n    return eval(kind)"
  invalid:
    - { code: "text = input()\nrun = eval\nrun(text.strip())", message: input() (line 1) }
    - "def assign(name):\n    exec(f'{name} = 1')"
