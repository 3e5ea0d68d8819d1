id: flask-debug
severity: error
inTests: "off"
metadata: { cwe: 94 }
codes: { ruff: [S201, flask-debug-true], bandit: [B201, flask_debug_true] }
description: Flask's debugger is on. It is a warning if the app listens only on its own machine.
message: Flask's debugger runs any code that a visitor sends.
note: Leave debug off in the code, and use `flask run --debug` on your own machine.
ignores: [examples, example, samples, demo, demos, docs, doc, benchmarks]
utils:
  turned-on:
    kind: "true"
    pattern: $SINK
    inside: { kind: keyword_argument, regex: ^debug\s*=, inside: { inside: { matches: runs-app } } }
  runs-app:
    kind: call
    has: { field: function, has: { field: attribute, regex: ^run$ } }
    inside:
      kind: module
      stopBy: end
      has:
        kind: import_statement, import_from_statement
        regex: ^(lazy\s+)?\w+\s+flask\b
        stopBy: end
    # The app's user has asked for it.
    not:
      inside:
        stopBy: end
        kind: if_statement
        field: consequence
        has: { field: condition, regex: '(?i)^[\w.]*(debug|dev(elopment)?(_mode)?)$' }
  listens-outside:
    any:
      - has: { field: arguments, has: { kind: dictionary_splat } }
      - argument:
          position: 0
          keyword: host
          value: { not: { regex: '^["''](localhost|127\.0\.0\.1|::1)["'']$' } }
taint:
  - sources: [{ pattern: $_ }]
    sinks:
      - { matches: turned-on, inside: { inside: { inside: { matches: listens-outside } } } }
  - sources: [{ pattern: $_ }]
    sinks: [{ matches: turned-on }]
    severity: warning
    message: Flask's debugger runs any code that it is sent, which a proxy would let visitors do.
fix: "False"
fixSafety: unsafe
tests:
  valid:
    [
      "from flask import Flask\nFlask(__name__).run()",
      "import flask\nif options.debug:\n    app.run(debug=True)",
      "import asyncio\nasyncio.run(main(), debug=True)",
    ]
  invalid:
    - code: "from flask import Flask\napp = Flask(__name__)\napp.run(debug=True)"
      fixed: "from flask import Flask\napp = Flask(__name__)\napp.run(debug=False)"
