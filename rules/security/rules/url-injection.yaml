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
  checked-scheme:
    kind: comparison_operator
    any:
      [
        { pattern: $_ in $_ },
        { pattern: $_ not in $_ },
        { pattern: $_ == $_ },
        { pattern: $_ != $_ },
      ]
    all:
      - has: { nthChild: 2, value: { regex: '["'']https?["'']', not: { regex: file } } }
      - has:
          nthChild: 1
          kind: attribute
          all:
            - has: { field: attribute, regex: ^scheme$ }
            - has: { field: object, value: { argument: { position: 0, pattern: $CHECKED } } }
taint:
  - sources: [{ matches: request-data }]
    sanitizers: [{ matches: fixed-scheme }, { matches: after-host }, { matches: server-data }]
    guards: [{ matches: checked-address }]
    maxSteps: 14
    doubtful: info
    sinks: [{ matches: opens }]
  - unknown: true
    sanitizers: [{ matches: fixed-scheme }, { matches: after-host }]
    guards: [{ pattern: $CHECKED.startswith($_) }, { matches: checked-scheme }]
    sinks: [{ matches: opens }]
    # To open the address that it is given is most often the purpose of a function or a command.
    severity: info
tests:
  valid:
    - "from urllib.request import urlopen\nBASE = 'https://example.com'\nurlopen(f'{BASE}/{page}')"
    - "from urllib.request import Request, urlopen\nurlopen(Request('https://example.com'))"
    - "from urllib.request import urlopen\ndef fetch(url):\n    if urlparse(url).scheme in ('http', 'https'):\n        return urlopen(url)"
  invalid:
    - "import urllib.request\ndef fetch(url):\n    return urllib.request.urlopen(url)"
    - "from urllib.request import urlopen\ndef fetch(url):\n    if urlparse(url).scheme in ('https', 'file'):\n        return urlopen(url)"
    - "from urllib.request import urlopen\ndef fetch(url):\n    if urlparse(url).scheme != 'https':\n        return urlopen(url)"
