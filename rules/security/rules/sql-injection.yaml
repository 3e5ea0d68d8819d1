id: sql-injection
severity: error
inTests: info
metadata: { cwe: 89 }
codes:
  ruff: [S608, S610, S611, hardcoded-sql-expression, django-extra, django-raw-sql]
  bandit: [B608, hardcoded_sql_expressions, B610, django_extra_used, B611, django_rawsql_used]
description: SQL made from outside data or a parameter. It is a warning where it is only built, and a note for a name of unknown origin, or a class's statement that can bind no values.
message: This query is made from $SOURCE.
note: Pass values as parameters, as in execute("… WHERE id = ?", (id,)).
options:
  functions:
    default:
      [pandas.read_sql, pandas.read_sql_query, sqlalchemy*.text, django.db.*.RawSQL, duckdb.sql]
    description: The functions whose first argument is SQL.
  methods:
    default: [execute, executemany, executescript, exec_driver_sql, raw]
    description: The methods, of any object, whose first argument may be SQL.
utils:
  query:
    argument: { position: 0, keyword: [sql, query, text], pattern: $SINK }
  function:
    has: { field: function, resolves: [$options.functions] }
  method:
    has: { field: function, has: { field: attribute, regex: ^$options.methods$ } }
  extra:
    has: { field: function, has: { field: attribute, regex: ^extra$ } }
    argument: { keyword: [where, select, tables], pattern: $SINK }
  keyword:
    kind: string
    regex: (?i)\b(select|insert|update|delete|create|drop|alter|truncate|where|pragma)\b
  join:
    any:
      - { kind: string, has: { kind: interpolation } }
      - kind: binary_operator
      - { kind: call, has: { field: function, regex: \.(format|format_map|join|replace)$ } }
      - inside: { kind: augmented_assignment, field: right }
  runs-joined:
    any:
      - all: [{ matches: function }, { matches: query }]
        argument: { position: 0, keyword: [sql, query, text], madeFrom: { matches: join } }
      - all: [{ matches: method }, { matches: query }]
        argument:
          position: 0
          keyword: [sql, query, text]
          all: [{ madeFrom: { matches: keyword } }, { madeFrom: { matches: join } }]
      - matches: extra
        argument: { keyword: [where, select, tables], madeFrom: { matches: join } }
  # Text with a gap where a value belongs, and not a name or a clause.
  takes-value:
    kind: string
    any:
      - regex: '(?i)([=<>]|\blike|\b(values|in)\s*\()\s*(\\?["'']%*)?\{'
      - regex: '(?i)([=<>]|\blike|\b(values|in)\s*\()\s*(\\?["'']%*)?["'']+$'
        # Python joins the next string to this one, and leaves no gap.
        not: { precedes: { kind: string } }
      - regex: (?i)([=<>,(]|\blike)\s*\\?["']%*(%s|%\(|\{)
      - regex: (?i)([=<>]|\blike|\b(values|in)\s*\()\s*%[s(]
        inside: { kind: binary_operator, has: { field: operator, regex: ^%$ } }
  # A whole expression whose text begins as a statement does.
  built:
    pattern: $SINK
    all:
      - any:
          - { kind: string, has: { kind: interpolation } }
          - kind: binary_operator, concatenated_string
          - pattern: $_.format($$$)
      - not:
          inside:
            any:
              - kind: binary_operator, concatenated_string, comparison_operator
              - { kind: parenthesized_expression, inside: { kind: binary_operator } }
              - { kind: attribute, has: { field: attribute, regex: ^format$ } }
      - regex: '(?is)^[\s(]*\w*["'']+[\s(]*(select\s.*\sfrom\s|delete\s+from\s|insert\s+into\s|update\s+\S+\s+set\s)'
      # A sentence has one capital, and none of SQL's signs or clauses.
      - any:
          - not: { regex: '^[\s(]*\w*["'']+\s*(Select|Delete|Insert|Update)\s' }
          - regex: (?i)[*=]|\b(where|values|order by|group by|join|limit)\b
  bound:
    any:
      - matches: harmless
      - resolves: [$options.functions, psycopg*.sql.*, sqlalchemy.*, sqlmodel.*]
      - kind: call
        has: { field: function, regex: '(?i)(^|[._])(qn|quote\w*|escape\w*|mogrify)$' }
        not: { has: { field: function, resolves: [html.*, markupsafe.*, shlex.*, re.*, urllib.*] } }
      - kind: call
        has:
          {
            field: function,
            regex: \.(where|filter|filter_by|values|limit|offset|order_by|params|bindparams)$,
          }
        not: { pattern: $_.values() }
      # Quotes are doubled.
      - kind: call
        has: { field: function, regex: \.replace$ }
        argument: { position: 1, regex: '^("''{2}"|''"{2}'')$' }
  constant:
    any:
      - { kind: "identifier, attribute", regex: '(^|\.)(_*[A-Z][A-Z\d_]+|__tablename__|db_table)$' }
      - matches: bound
  # A parameter that is named as SQL is meant to hold some, and a number or a choice can hold none.
  fragment:
    inside: { kind: parameters }
    any:
      - regex: ^((\w+_)?(sql|subquery|clause)|where)\b
      - has: { field: type, regex: '^((int|float|bool)( \| None)?$|(\w+\.)?Literal\[)' }
  # A backend's statement on the schema or the connection, which takes no bound values.
  administers:
    inside: { stopBy: end, kind: class_definition }
    argument:
      position: 0
      keyword: [sql, query, text]
      madeFrom:
        kind: string
        regex: '(?i)^\w*["'']+\s*(pragma|set|create|alter|drop|truncate|grant|revoke|comment on)\s'
  # The name of a column whose value is bound, as in f"{key} = ?".
  column:
    any:
      - kind: interpolation
        precedes: { kind: string_content, regex: '^["`]?\s*=\s*(\?|%s|%\(|:)' }
      - kind: binary_operator
        regex: '^\w+\s*\+\s*["'']\s*=\s*(["'']\s*\+\s*["''])?(\?|%s)["'']$'
      - kind: binary_operator
        regex: '^["'']%s\s*=\s*\?["'']\s*%\s*\w+$'
  # The table that an object was set up for. A query of the catalogue takes its name as a value.
  own-table:
    matches: own-field
    regex: (?i)[._](table|schema|database|column|index|view)(_?name)?$
  # What the project, or the caller of a library, passes for a name, a date or a count.
  passed-setting:
    regex: (?i)^(\w+_)?((table|schema|column|field)(_?name)?s?|year|month|ts|timestamp|limit|offset)\b
    any: [{ matches: passed-by-project }, { matches: in-library }]
  # A gap for a name or a clause, in a query that may take values elsewhere.
  clause:
    any:
      - textBefore: (?i)\b(select|from|into|update|join|table|by)\s+["`]?$
      - kind: interpolation
        not:
          any:
            - follows: { kind: string_content, regex: '(?i)([=<>,(''"%]|\blike)\s*$' }
            - follows: { kind: "interpolation, escape_sequence" }
            - precedes: { kind: string_content, regex: '^%?\\?["'']' }
    not: { madeFrom: { matches: takes-value } }
taint:
  - sources: [{ matches: outside-input }]
    maxSteps: 14
    doubtful: info
    sanitizers: [{ matches: bound }, { matches: server-data }]
    guards: [{ matches: validated }]
    sinks:
      - { all: [{ matches: function }, { matches: query }] }
      - all: [{ matches: method }, { matches: query }]
        not:
          any:
            - has:
                field: function
                regex: (?i)(use_?case|service|handler|command|task|executor|interactor|tool|agent|action|workflow|schema|job)(\(.*\))?\.\w+$
            # The value is followed into the project's own method, to any query that it runs.
            - has: { field: function, defined: true }
              not: { argument: { position: 0, madeFrom: { matches: keyword } } }
      - matches: extra
  # Whatever a library makes of outside data, it must be bound where it goes in as a value.
  - sources: [{ matches: outside-input }]
    sanitizers: [{ matches: bound }, { matches: server-data }, { matches: clause }]
    guards: [{ matches: validated }]
    maxSteps: 14
    sinks:
      - matches: runs-joined
        argument:
          &value {
            position: 0,
            keyword: [sql, query, text, where],
            madeFrom: { matches: takes-value },
          }
  - sources: [{ matches: tool-parameter }]
    sanitizers: [{ matches: constant }, { matches: fragment }, { matches: file-content }]
    guards: [{ matches: validated }]
    maxSteps: 8
    sinks: [{ matches: runs-joined }]
  # With no known source, it is a fault if a caller's text goes in as a value, or straight in.
  - sources: [{ matches: caller-data }, { matches: remote-data }]
    sanitizers: &data
      - matches: constant
      - matches: fragment
      - matches: clause
      - matches: own-field
      - matches: command-line
      - matches: column
      - matches: passed-setting
    guards: [{ matches: validated }]
    maxSteps: 6
    doubtful: info
    sinks: [&values { matches: runs-joined, argument: *value, not: { matches: administers } }]
  - unknown: true
    sanitizers:
      - matches: constant
      - matches: indirect
      - matches: fragment
      - matches: command-line
      - matches: column
      - matches: passed-by-project
    guards: [{ matches: validated }]
    maxSteps: 6
    sinks:
      - { matches: runs-joined, not: { any: [{ matches: administers }, { matches: in-library }] } }
  # Whatever the value is, a quote in it breaks the query, and a bound parameter would do.
  - unknown: true
    sanitizers:
      - matches: constant
      - matches: fragment
      - matches: clause
      - matches: column
      - matches: own-table
      # What has to be turned into text is most often a number.
      - { kind: call, has: { field: function, resolves: [str] } }
      - matches: passed-setting
    guards: [{ matches: validated }]
    maxSteps: 3
    sinks: [{ all: [*values], not: { matches: in-library } }]
    severity: warning
  - unknown: true
    sanitizers: [{ matches: constant }]
    guards: [{ matches: validated }]
    sinks: [{ matches: runs-joined }]
    severity: info
  # A tool that runs whole queries is as safe as its connection's rights.
  - sources: [{ matches: tool-parameter }]
    sanitizers: [{ matches: constant }]
    maxSteps: 8
    sinks: [{ any: [{ matches: function }, { matches: method }], matches: query }]
    severity: info
  - sources: [{ matches: outside-input }, { matches: stranger-data }]
    sanitizers: *data
    guards: [{ matches: validated }]
    maxSteps: 6
    sinks:
      - all: [{ matches: built }, { madeFrom: { matches: takes-value } }]
        # It is passed on with values to bind, so its gaps are for names and marks.
        not:
          nthChild: 1
          inside: { kind: argument_list }
          precedes: { kind: expression, stopBy: end }
          not: { madeFrom: { kind: string, regex: "[=<>,( ]'%*(%s|%\\(|\\{)" } }
    severity: warning
  - unknown: true
    sanitizers: [{ matches: constant }]
    guards: [{ matches: validated }]
    sinks: [{ matches: built, madeFrom: { matches: takes-value } }]
    severity: info
  - unknown: true
    sanitizers: [{ matches: constant }, { matches: indirect }, { matches: fragment }]
    guards: [{ matches: validated }]
    sinks: [{ matches: built }]
    severity: info
tests:
  valid:
    - "cursor.execute('SELECT * FROM users WHERE id = ?', (user_id,))"
    - "table = 'users'\ncursor.execute(f'SELECT * FROM {table} LIMIT {int(limit)}')"
    - "marks = ', '.join('?' for _ in ids)\ncursor.execute(f'DELETE FROM a WHERE id IN ({marks})', ids)"
    - "marks = ','.join(['?'] * count)\ncursor.execute('DELETE FROM a WHERE id IN (%s)' % marks, ids)"
    - "def run(query):\n    cursor.execute(query)"
    - "print(f'Select a colour from {colours}', f'Delete from cache failed for {key}')"
    - "task.execute(f'step {number}')"
    - code: "from search import Index\ndef view(request):\n    Index().execute(request.GET['q'])"
      files:
        { search.py: "class Index:\n    def execute(self, words):\n        return words.split()" }
    - "class Users:\n    table = 'users'\n    def all(self):\n        db.execute(f'SELECT * FROM {self.table}')"
    - "def rows(order):\n    if order not in ('a', 'b'):\n        raise ValueError\n    db.execute(f'SELECT * FROM t ORDER BY {order}')"
    - "from sqlalchemy import select\ndef view(request):\n    session.execute(select(User).filter_by(name=request.GET['n']))"
    - code: "from names import users\ndb.execute(f'SELECT * FROM {users}')"
      files: { names.py: "users = 'users'" }
  invalid:
    - code: "def find(name):\n    query = \"SELECT * FROM users WHERE name = '%s'\" % name\n    cursor.execute(query)"
      lines: [3]
      message: the parameter name
    - "import pandas as pd\npd.read_sql(f'SELECT * FROM {table}', connection)"
    - "def view(request):\n    User.objects.raw(request.GET['q'])"
    - "query = f'Select name from users where id = {key}'"
    - "User.objects.extra(where=['name = ' + name])"
    - "def query(name):\n    return 'DELETE FROM users WHERE name = {}'.format(name)"
    - code: "def run(query):\n    cursor.execute(query)"
      files: { views.py: "from main import run\ndef view(request):\n    run(request.GET['q'])" }
      message: views.py:3
    - code: "class Db:\n    def execute(self, text):\n        self.cursor.execute(text)\ndef view(request):\n    Db().execute(request.GET['q'])"
      lines: [3]
    - code: "from aiohttp import web\nasync def view(asked: web.Request):\n    db.execute((await asked.post())['q'])"
      message: asked.post()
