id: list-concatenation-in-loop
severity: warning
codes: { ruff: [] }
description: A list that is copied whole on each pass of a loop.
message: "This is inefficient list concatenation: each pass of the loop copies all of $LIST."
note: Use $LIST.append() or $LIST.extend(), or a comprehension.
utils:
  loop: { kind: "for_statement, while_statement" }
  # The variable that a name such as task["deps"].all begins with.
  root:
    any:
      - { kind: identifier, pattern: $ROOT }
      - { kind: "attribute, subscript", has: { nthChild: 1, matches: root } }
  # Each pass has another list, so none grows.
  fresh:
    all:
      - has: { field: left, matches: root }
      - inside:
          stopBy: { matches: loop }
          any:
            - kind: for_statement
              has:
                field: left
                any: [{ pattern: $ROOT }, { has: { stopBy: end, pattern: $ROOT } }]
            - not: { matches: loop }
              follows:
                stopBy: end
                has:
                  kind: assignment
                  all:
                    - has: { field: left, any: [{ pattern: $ROOT }, { pattern: $LIST }] }
                    - has: { field: right, not: { has: { stopBy: end, pattern: $LIST } } }
rule:
  # The first is the quicker to tell.
  all:
    - has: { field: right, kind: binary_operator }
    - pattern: $LIST = $LIST + $MORE
    - not: { matches: fresh }
  inside:
    kind: for_statement, while_statement
    stopBy: { kind: "function_definition, class_definition" }
constraints:
  MORE: { kind: "list, list_comprehension" }
fix: $LIST += $MORE
# Another name for the same list would see it grow.
fixSafety: unsafe
tests:
  valid:
    - "for i in range(9):\n    total = total + i"
    - "for i in range(9):\n    path = start + [i]"
    - "items = items + [1]"
    - "for task in tasks:\n    task['deps'] = task['deps'] + [a]"
    - "for name, row in rows:\n    if name:\n        row = row + [name]"
    - "while more():\n    row = read()\n    if row:\n        row.cells = row.cells + [0]"
    - "for a in b:\n    self.row = read(a)\n    self.row = self.row + [0]"
  invalid:
    - code: "x = []\nfor i in range(9):\n    x = x + [i]"
      fixed: "x = []\nfor i in range(9):\n    x += [i]"
      message: inefficient list concatenation
    - "while more():\n    self.rows = self.rows + [row for row in page()]"
    - "for task in tasks:\n    for a in b:\n        task.deps = task.deps + [a]"
    - "for a in b:\n    row = []\n    for c in a:\n        row = row + [c]"
    - "for key, a in b:\n    groups[key] = groups[key] + [a]"
    - "for a in b:\n    row = sorted(row)\n    row = row + [a]"
