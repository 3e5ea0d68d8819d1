id: request-timeout
severity: error
message: This request has no timeout.
note: Pass one in seconds, such as timeout=10.
options:
  methods: [get, post, put, patch, delete, head, options, request]
utils:
  no-timeout:
    not:
      has:
        field: arguments
        has:
          any: [{ kind: dictionary_splat }, { kind: keyword_argument, regex: ^timeout\s*= }]
          not: { regex: ^timeout\s*=\s*None$ }
  # A session gets a default timeout from an adapter, or by having its method wrapped.
  sets-default:
    has:
      stopBy: { kind: "function_definition, class_definition" }
      any: [{ pattern: $_.mount($$$) }, { pattern: $_.request = $_ }]
      regex: (?i)timeout
  scope: { kind: "module, function_definition" }
taint:
  sources:
    - pattern: $MAKE()
      not:
        {
          inside:
            { stopBy: { matches: scope }, all: [{ matches: scope }, { matches: sets-default }] },
        }
    # Where the project calls the function, the session that it passes decides.
    - kind: typed_parameter
      has: { field: type, has: { resolves: requests.Session } }
      inside: { stopBy: { matches: scope }, called: false }
    - resolves: requests.$options.methods
  sinks:
    - pattern: $SINK($$$)
      matches: no-timeout
      has:
        field: function
        resolves:
          - requests.$options.methods
          - requests.Session().$options.methods
          - requests.session().$options.methods
constraints:
  MAKE: { resolves: [requests.Session, requests.session] }
tests:
  valid:
    - "import requests\nrequests.get(url, timeout=10).json().get('a')"
    - "import requests\nrequests.Session().headers.get('a')"
    - code: "from web import connect\nconnect().get(url)"
      files:
        web.py: |
          import functools, requests
          def connect():
              session = requests.Session()
              session.request = functools.partial(session.request, timeout=10)
              return session
    - "import requests\ns = requests.Session()\ns.mount('https://', TimeoutAdapter(10))\ns.get(url)"
  invalid:
    - code: "from web import connect\nconnect().get(url)"
      files: { web.py: "import requests\ndef connect():\n    return requests.Session()" }
    - "from requests import get\nget(url)"
    - "import requests\nrequests.get(url)"
    - "import requests\nwith requests.Session() as s:\n    s.post(url, timeout=None)"
    - "from requests import Session\ndef send(s: Session):\n    s.put(url)"
    - |
      import requests
      class Payments:
          def __init__(self):
              self.session = requests.Session()
          def refund(self):
              self.session.delete(url)
