id: cleartext-protocol
severity: warning
metadata: { bandit: [B312, B321, B401, B402, B508, B509], cwe: 319 }
message: $F sends passwords and data unencrypted.
note: Use SSH, SFTP, ftplib.FTP_TLS, or SNMPv3 with both an authentication and a privacy key.
rule:
  kind: call
  any:
    - has:
        {
          field: function,
          pattern: $F,
          resolves: [telnetlib.Telnet, ftplib.FTP, pysnmp.*.CommunityData],
        }
    - has: { field: function, pattern: $F, resolves: [pysnmp.*.UsmUserData] }
      not: { has: { field: arguments, has: { any: [{ nthChild: 3 }, { regex: ^(privKey|\*) }] } } }
tests:
  valid:
    - "import ftplib\nftplib.FTP_TLS(host)"
    - "from pysnmp.hlapi import UsmUserData\nUsmUserData(user, auth, private)"
  invalid:
    - "from ftplib import FTP\nFTP(host)"
    - "import telnetlib\ntelnetlib.Telnet(host)"
    - "from pysnmp.hlapi import UsmUserData\nUsmUserData(user)"
