id: unsafe-deserialization
severity: warning
inTests: "off"
metadata: { cwe: 502 }
codes:
  ruff: [S301, S302, suspicious-pickle-usage, suspicious-marshal-usage]
  bandit: [B301, pickle, B302, marshal, B614, pytorch_load]
description: Loading that can run code. It is a note unless the data comes from a request or over a network.
message: $F runs any code that the data holds.
note: >-
  Load only data that you wrote yourself. Otherwise use JSON, Parquet or safetensors, or pass
  weights_only=True to torch.load.
options:
  functions:
    description: The functions that build any object that their input names.
    default:
      [
        pickle.load,
        pickle.loads,
        pickle.Unpickler,
        _pickle.load,
        _pickle.loads,
        dill.load,
        dill.loads,
        dill.Unpickler,
        cloudpickle.load,
        cloudpickle.loads,
        joblib.load,
        shelve.open,
        shelve.DbfilenameShelf,
        marshal.load,
        marshal.loads,
        jsonpickle.decode,
        jsonpickle.unpickler.decode,
        jsonpickle.unpickler.Unpickler,
        pandas.read_pickle,
      ]
utils:
  loads:
    kind: call
    any:
      - has: { field: function, pattern: $F, resolves: [$options.functions] }
      - has: { field: function, pattern: $F, resolves: [torch.load, torch.serialization.load] }
        not: { has: { field: arguments, has: { regex: ^weights_only\s*=\s*True$ } } }
      - all:
          - has: { field: function, pattern: $F, resolves: [numpy.load] }
          - has: { field: arguments, has: { regex: ^allow_pickle\s*=\s*True$ } }
    # A round trip loads only what was just written.
    not:
      has:
        field: arguments
        has:
          {
            kind: call,
            has: { field: function, resolves: ["*pickle.dumps", dill.dumps, marshal.dumps] },
          }
  from-own-process:
    kind: call
    has: { field: function, regex: \.recv$ }
    inside: { stopBy: end, kind: module, regex: \b(AF_UNIX|socketpair)\b }
  is-signed:
    inside: { stopBy: end, kind: function_definition, regex: \bhmac\.|\bcompare_digest\( }
taint:
  - sources: [{ matches: request-data }]
    sanitizers: &own [{ matches: server-data }, { matches: from-own-process }]
    maxSteps: 8
    doubtful: info
    sinks: &unsigned [{ matches: loads, not: { matches: is-signed } }]
    severity: error
    message: &from $F runs any code that the data holds. It is made from $SOURCE.
  - sources: [{ matches: request-data }, { matches: remote-data }]
    sanitizers: *own
    maxSteps: 14
    sinks: *unsigned
    message: *from
  - sources: [{ pattern: $_ }]
    sinks: [{ matches: loads }]
    severity: info
tests:
  valid:
    - "import pickle\npickle.loads(pickle.dumps(model))"
    - "import json, pickle\njson.loads(text)\npickle.dumps(model)"
    - "import numpy, torch\nnumpy.load(path)\ntorch.load(path, weights_only=True)"
  invalid:
    - "import pickle\npickle.loads(body)"
    - "from pandas import read_pickle as read\nread(path)"
    - "import torch\ntorch.load(path)"
    - "import numpy as np\nnp.load(path, allow_pickle=True)"
