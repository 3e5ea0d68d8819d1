id: nan-comparison
severity: warning
# A test may be of just this.
inTests: info
doubt: [data/unmatched-value, data/missing-result]
codes: { ruff: [PLW0177, nan-comparison], pylint: [W0177, nan-comparison] }
message: Nothing equals $NAN, not even itself, so this comparison always gives the same answer.
description: A test for a missing value with == or !=.
note: Use pd.isna(value) or pd.notna(value); on a column, .isna() or .notna().
utils:
  missing:
    any:
      - resolves: [numpy.nan, numpy.NaN, numpy.NAN, math.nan, pandas.NaT]
      - kind: call
        has: { field: function, resolves: [float] }
        regex: (?i)\(\s*["']nan["']\s*\)$
rule:
  all:
    - { kind: comparison_operator, has: { field: operators, regex: "^[=!]=$" } }
    # SQLAlchemy makes SQL of a model's column, and in PostgreSQL NaN equals itself.
    - not:
        has: { kind: attribute, regex: '^[A-Z]\w*\.[a-z_]\w*$' }
        inside: { stopBy: end, kind: module, regex: \bsqlalchemy\b }
  has:
    all: [{ pattern: $NAN }, { matches: missing }]
    # A variable that is only sometimes NaN can equal something.
    not:
      any:
        - value: { not: { matches: missing } }
        - madeFrom: { inside: { kind: parameters } }
tests:
  valid:
    - "import numpy as np\nnp.isnan(x) or x is np.nan"
    - "nan = 0\nx == nan"
    - "x == float('inf')"
    - "import math\nratio = 1\nif a:\n    ratio = math.nan\nratio == 0"
    - "from sqlalchemy import select\nselect(Row).where(Row.value == float('nan'))"
    - "import math\ndef fill(outside=math.nan):\n    return outside == 'min'"
  invalid:
    - { code: "import numpy as np\ndf[df['a'] == np.nan]", message: Nothing equals np.nan }
    - "from math import nan\nnan != x"
    - "x == float('NaN')"
    - "import math\nempty = math.nan\nx == empty"
    - { code: "when != pd.NaT", context: { prebound: { pd: pandas } } }
