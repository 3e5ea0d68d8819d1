id: old-tls
severity: warning
inTests: "off"
metadata: { cwe: 327 }
codes:
  ruff: [S502, S503, S504, ssl-insecure-version, ssl-with-bad-defaults, ssl-with-no-version]
  bandit: [B502, ssl_with_bad_version, B503, ssl_with_bad_defaults, B504, ssl_with_no_version]
description: A broken version of SSL or TLS. It is a note unless a connection is always given it.
message: $NAME allows a version of SSL or TLS that is broken.
note: Use ssl.create_default_context(), which needs TLS 1.2 or later.
utils:
  old:
    kind: identifier, attribute
    pattern: $NAME
    resolves:
      [
        ssl.PROTOCOL_SSLv2,
        ssl.PROTOCOL_SSLv3,
        ssl.PROTOCOL_TLSv1,
        ssl.PROTOCOL_TLSv1_1,
        ssl.TLSVersion.SSLv3,
        ssl.TLSVersion.TLSv1,
        ssl.TLSVersion.TLSv1_1,
        ssl.wrap_socket,
        "*OpenSSL.SSL.SSLv2_METHOD",
        "*OpenSSL.SSL.SSLv3_METHOD",
        "*OpenSSL.SSL.TLSv1_METHOD",
        "*OpenSSL.SSL.TLSv1_1_METHOD",
      ]
    # A comparison, or a table of choices, picks no version.
    not:
      inside:
        any:
          - kind: comparison_operator
          - { kind: pair, not: { has: { field: key, regex: (?i)version|protocol|method } } }
  is-chosen:
    not: { any: [{ matches: conditional }, { resolves: [ssl.wrap_socket] }] }
    inside:
      any:
        - kind: keyword_argument, default_parameter, typed_default_parameter
        - { kind: argument_list, follows: { regex: "(?i)context$|wrap_socket$|adapter$" } }
        - { kind: assignment, has: { field: left, regex: '\.(m(in|ax)imum|ssl)_version$' } }
taint:
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, all: [{ matches: old }, { matches: is-chosen }] }]
  - sources: [{ pattern: $_ }]
    # A variable that holds one is reported where it is set.
    sinks: [{ pattern: $SINK, matches: old, regex: (SSL|TLS)v\d|wrap_socket }]
    severity: info
tests:
  valid:
    - "import ssl\nssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)"
    - "import ssl\nVERSIONS = {'1.0': ssl.TLSVersion.TLSv1, '1.2': ssl.TLSVersion.TLSv1_2}"
  invalid:
    - "import ssl\nssl.SSLContext(ssl.PROTOCOL_TLSv1)"
    - "from OpenSSL import SSL\ndef connect(method=SSL.SSLv3_METHOD): ..."
