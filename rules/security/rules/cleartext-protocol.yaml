id: cleartext-protocol
severity: warning
inTests: "off"
metadata: { cwe: 319 }
codes:
  ruff:
    - S312
    - S321
    - S401
    - S402
    - S508
    - S509
    - suspicious-telnet-usage
    - suspicious-ftp-lib-usage
    - suspicious-telnetlib-import
    - suspicious-ftplib-import
    - snmp-insecure-version
    - snmp-weak-cryptography
  bandit:
    [
      B312,
      telnetlib,
      B321,
      ftplib,
      B401,
      import_telnetlib,
      B402,
      import_ftplib,
      B508,
      snmp_insecure_version,
      B509,
      snmp_weak_cryptography,
    ]
description: A protocol with no encryption. It is a note unless the file logs in with it, and in a backend for that protocol or a published package.
message: $F sends passwords and data unencrypted.
note: Use SSH, SFTP, ftplib.FTP_TLS, or SNMPv3 with both an authentication and a privacy key.
utils:
  connects:
    kind: call
    any:
      - has:
          {
            field: function,
            pattern: $F,
            resolves: [telnetlib.Telnet, ftplib.FTP, pysnmp.*.CommunityData],
          }
      - has: { field: function, pattern: $F, resolves: [pysnmp.*.UsmUserData] }
        not:
          { has: { field: arguments, has: { any: [{ nthChild: 3 }, { regex: ^(privKey|\*) }] } } }
  logs-in:
    not: { argument: { position: 1, keyword: user, value: { regex: '^["'']anonymous["'']$' } } }
    any:
      - argument: { position: 1, keyword: [user, passwd], not: { kind: integer } }
      - inside: { stopBy: end, kind: module, regex: '(?i)\.login\(\s*[^\s)]|passw' }
  # The user has chosen the protocol: a class is there to speak it, or TLS is on offer too.
  backend:
    any:
      - inside:
          stopBy: end
          kind: class_definition
          has: { field: name, regex: (?i)ftp|telnet|snmp }
      - inside: { stopBy: end, kind: function_definition, regex: \bFTP_TLS\( }
    not: { argument: { position: 0, keyword: host, value: { kind: string } } }
taint:
  - sources: [{ pattern: $_ }]
    sinks:
      - pattern: $SINK
        all: [{ matches: connects }, { matches: logs-in }]
        not: { matches: backend }
        # A library speaks what the server that it was written for does.
        published: false
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, matches: connects }]
    severity: info
tests:
  valid:
    - "import ftplib\nftplib.FTP_TLS(host)"
    - "from pysnmp.hlapi import UsmUserData\nUsmUserData(user, auth, private)"
  invalid:
    - "from ftplib import FTP\nFTP(host)"
    - "import telnetlib\ntelnetlib.Telnet(host)"
    - "from pysnmp.hlapi import UsmUserData\nUsmUserData(user)"
