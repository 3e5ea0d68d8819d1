id: no-pickle-input
severity: error
message: Reading $PATH as a pickle can run any code.
note: Use pandas.read_parquet.
options:
  readers: [pandas.read_pickle, joblib.load]
rule:
  any: [{ pattern: "$F($PATH)" }, { pattern: "$F($PATH, $$$)" }]
constraints:
  F: { resolves: $options.readers }
tests:
  valid: ["def read_pickle(p): ...\nread_pickle('a')"]
  invalid: ["from pandas import read_pickle as rp\nrp('a')"]
