id: weak-cipher
# A file format or a protocol may leave no choice, and in a published package most often does.
severity: warning
inTests: "off"
metadata: { cwe: 327 }
codes:
  ruff: [S304, S305, suspicious-insecure-cipher-usage, suspicious-insecure-cipher-mode-usage]
  bandit: [B304, ciphers, B305, cipher_modes]
message: $F does not keep data secret.
note: Use AES-GCM or ChaCha20-Poly1305.
utils:
  weak:
    kind: call
    any:
      - has:
          field: function
          pattern: $F
          resolves:
            [
              Crypto*.Cipher.ARC*.new,
              Crypto*.Cipher.Blowfish.new,
              Crypto*.Cipher.DES*.new,
              Crypto*.Cipher.XOR.new,
              cryptography.*.algorithms.ARC4,
              cryptography.*.algorithms.Blowfish,
              cryptography.*.algorithms.CAST5,
              cryptography.*.algorithms.IDEA,
              cryptography.*.algorithms.SEED,
              cryptography.*.algorithms.TripleDES,
              cryptography.*.modes.ECB,
            ]
      - all:
          - has: { field: function, resolves: [Crypto*.Cipher.AES.new] }
          - has: { field: arguments, has: { pattern: $F, regex: \bMODE_ECB$ } }
taint:
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, matches: weak, published: false }]
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, matches: weak }]
    severity: info
tests:
  valid: ["from Crypto.Cipher import AES\nAES.new(key, AES.MODE_GCM)"]
  invalid:
    - "from Cryptodome.Cipher import DES\nDES.new(key)"
    - "from Crypto.Cipher import AES\nAES.new(key, AES.MODE_ECB)"
    - "from cryptography.hazmat.primitives.ciphers import modes\nmodes.ECB()"
