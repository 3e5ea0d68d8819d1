- id: pyvet
  name: pyvet check
  description: Checks Python files and notebooks with the pyvet on your PATH.
  entry: pyvet check --force-exclude
  language: system
  types_or: [python, pyi, jupyter]
  # pyvet starts its own threads.
  require_serial: true
