id: unverified-host-key
severity: error
inTests: "off"
metadata: { cwe: 295 }
codes: { ruff: [S507, ssh-no-host-key-verification], bandit: [B507, ssh_no_host_key_verification] }
description: An SSH client that accepts any server. It is a note where that is only one of its options.
message: $POLICY accepts any server that answers.
note: Load the known hosts with load_system_host_keys(), and keep paramiko.RejectPolicy.
utils:
  accepts-any:
    kind: call
    all:
      - has: { field: function, has: { field: attribute, regex: ^set_missing_host_key_policy$ } }
      - has:
          field: arguments
          has:
            {
              pattern: $POLICY,
              resolves: [paramiko*.AutoAddPolicy, paramiko*.WarningPolicy],
              stopBy: end,
            }
  # A variable may hold whichever policy its user chose.
  is-chosen:
    not: { matches: conditional }
    argument: { position: 0, keyword: policy, regex: '^[\w.]*Policy(\(\))?$' }
taint:
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, all: [{ matches: accepts-any }, { matches: is-chosen }] }]
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, matches: accepts-any }]
    severity: info
tests:
  valid: ["import paramiko\nclient.set_missing_host_key_policy(paramiko.RejectPolicy())"]
  invalid:
    - "import paramiko\nclient.set_missing_host_key_policy(paramiko.AutoAddPolicy())"
    - "from paramiko.client import WarningPolicy\nclient.set_missing_host_key_policy(WarningPolicy)"
