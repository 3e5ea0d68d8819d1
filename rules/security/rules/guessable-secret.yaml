id: guessable-secret
severity: warning
inTests: "off"
metadata: { cwe: 330 }
codes: { ruff: [S311, suspicious-non-cryptographic-random-usage], bandit: [B311, random] }
message: The output of $F can be predicted, and here it makes a secret.
note: Use the secrets module, as in secrets.token_urlsafe() or secrets.choice().
ignores: [examples, benchmarks]
utils:
  secret-name:
    regex: (?i)(passw(or)?d|secret|nonce|csrf|(api|private|session)_?(key|id)|(^|[_.])(token|otp|pin|iv)$)
rule:
  kind: call
  has:
    field: function
    pattern: $F
    resolves:
      [
        random.random,
        random.randint,
        random.randrange,
        random.choice,
        random.choices,
        random.sample,
        random.uniform,
        random.getrandbits,
        random.randbytes,
      ]
  not:
    any:
      # A salt need only be unique.
      - inside: { stopBy: end, kind: assignment, has: { field: left, regex: (?i)salt$ } }
      # To pick one of a list makes nothing new.
      - has: { field: function, resolves: [random.choice] }
        inside: { kind: "assignment, keyword_argument, return_statement" }
  inside:
    stopBy: { kind: function_definition }
    any:
      - { kind: "assignment, augmented_assignment", has: { field: left, matches: secret-name } }
      - {
          kind: "keyword_argument, function_definition",
          has: { field: name, matches: secret-name },
        }
tests:
  valid:
    - "import random\nrows = random.sample(rows, 10)"
    - "import secrets\ntoken = secrets.token_hex()"
    - "import random\ntoken = random.choice(vocabulary)"
  invalid:
    - "import random\ntoken = ''.join(random.choice(letters) for _ in range(32))"
    - "from random import randint\ndef new_password():\n    return randint(0, 999999)"
