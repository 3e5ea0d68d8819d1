id: deprecated-warn
severity: warning
message: logging.warn is deprecated.
note: Use logging.warning.
rule:
  pattern: $MODULE.warn
constraints:
  MODULE: { resolves: logging }
fix: $MODULE.warning
tests:
  valid: ["import warnings\nwarnings.warn('old')"]
  invalid:
    - code: "import logging as log\nlog.warn('low')"
      fixed: "import logging as log\nlog.warning('low')"
