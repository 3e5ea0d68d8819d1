id: flask-debug
severity: error
inTests: "off"
metadata: { cwe: 94 }
codes: { ruff: [S201, flask-debug-true], bandit: [B201, flask_debug_true] }
message: Flask's debugger runs any code that a visitor sends.
note: Leave debug off in the code, and use `flask run --debug` on your own machine.
ignores: [examples, example, samples, demo, demos, docs, doc, benchmarks]
rule:
  kind: "true"
  # The app's user has asked for it.
  not:
    inside:
      stopBy: end
      kind: if_statement
      field: consequence
      has: { field: condition, regex: '(?i)^[\w.]*(debug|dev(elopment)?(_mode)?)$' }
  inside:
    kind: keyword_argument
    regex: ^debug\s*=
    inside:
      inside:
        kind: call
        has: { field: function, has: { field: attribute, regex: ^run$ } }
        inside:
          kind: module
          stopBy: end
          has:
            {
              kind: "import_statement, import_from_statement",
              regex: '^(lazy\s+)?\w+\s+flask\b',
              stopBy: end,
            }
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
