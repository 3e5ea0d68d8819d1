id: url-injection
severity: error
inTests: info
metadata: { cwe: 918 }
codes: { ruff: [S310, suspicious-url-open-usage], bandit: [B310, urllib_urlopen] }
description: "This opens a URL that could be file: or any other scheme."
message: "This opens a URL that could be file: or any other scheme. It is made from $SOURCE."
note: Begin the URL with a fixed "https://" and host, or use a client that speaks only HTTP.
options:
  functions:
    default: ["*urllib.request.urlopen", "*urllib.request.urlretrieve", "*urllib.request.Request"]
    description: The functions whose first argument is followed.
  safe:
    default: ["*urllib.request.Request"]
    description: The functions whose result is safe to pass.
utils:
  opens:
    has: { field: function, resolves: [$options.functions] }
    argument:
      position: 0
      keyword: url
      pattern: $SINK
      not: { madeFrom: { kind: string, regex: '^\w*["'']+https?://' } }
  fixed-scheme:
    any:
      - matches: harmless
      - resolves: [$options.safe]
      - { kind: string, regex: '^\w*["'']+https?://' }
taint:
  - sources: [{ matches: request-data }]
    sanitizers: [{ matches: fixed-scheme }, { matches: after-host }, { matches: server-data }]
    guards: [{ matches: checked-address }]
    maxSteps: 14
    doubtful: info
    sinks: [{ matches: opens }]
  - unknown: true
    sanitizers: [{ matches: fixed-scheme }, { matches: after-host }]
    guards: [{ pattern: $CHECKED.startswith($_) }]
    sinks: [{ matches: opens }]
    # To open the address that it is given is most often the purpose of a function or a command.
    severity: info
tests:
  valid:
    - "from urllib.request import urlopen\nBASE = 'https://example.com'\nurlopen(f'{BASE}/{page}')"
    - "from urllib.request import Request, urlopen\nurlopen(Request('https://example.com'))"
  invalid:
    - "import urllib.request\ndef fetch(url):\n    return urllib.request.urlopen(url)"
