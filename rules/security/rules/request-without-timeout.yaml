id: request-without-timeout
severity: warning
inTests: "off"
metadata: { cwe: 400 }
codes:
  ruff: [S113, request-without-timeout]
  bandit: [B113, request_without_timeout]
  pylint: [W3101, missing-timeout]
message: $F can wait for ever.
note: Pass a timeout in seconds, such as timeout=30.
utils:
  has-timeout:
    has:
      field: arguments
      has:
        any: [{ kind: dictionary_splat }, { kind: keyword_argument, regex: ^timeout\s*= }]
        not: { regex: ^timeout\s*=\s*None$ }
  # A session gets a default timeout from an adapter, or by having its method wrapped.
  has-default:
    inside:
      stopBy: end
      kind: module
      has:
        stopBy: end
        any: [{ pattern: $_.mount($$$) }, { pattern: $_.request = $_ }]
        regex: (?i)timeout
  # These interrupt a call that blocks, which asyncio's timeouts cannot.
  under-deadline:
    inside:
      stopBy: { kind: "function_definition, lambda" }
      kind: with_statement
      has:
        kind: with_clause
        has:
          stopBy: end
          resolves:
            [eventlet.Timeout, eventlet.timeout.Timeout, gevent.Timeout, gevent.timeout.Timeout]
          argument: { position: 0, keyword: seconds, not: { kind: none } }
rule:
  kind: call
  not: { matches: under-deadline }
  any:
    - has:
        field: function
        pattern: $F
        resolves:
          [
            requests.get,
            requests.post,
            requests.put,
            requests.patch,
            requests.delete,
            requests.head,
            requests.options,
            requests.request,
          ]
      not: { matches: has-timeout }
    - has:
        field: function
        pattern: $F
        # Session, session and sessions.Session.
        resolves:
          - requests.*ession().get
          - requests.*ession().post
          - requests.*ession().put
          - requests.*ession().patch
          - requests.*ession().delete
          - requests.*ession().head
          - requests.*ession().options
          - requests.*ession().request
      not: { any: [{ matches: has-timeout }, { matches: has-default }] }
    - all:
        - has: { field: function, pattern: $F, resolves: [httpx.*] }
        - has: { field: arguments, has: { kind: keyword_argument, regex: ^timeout\s*=\s*None$ } }
tests:
  valid:
    - "import requests\nrequests.get(url, timeout=5)\nrequests.post(url, **options)"
    - "import httpx\nhttpx.get(url)"
    - "import requests\ns = requests.Session()\ns.get(url, timeout=5)\ns.headers.get('a')"
    - "import requests\ns = requests.Session()\ns.mount('https://', TimeoutAdapter(5))\ns.get(url)"
    - "import requests\nfrom eventlet import Timeout\nwith Timeout(5, False):\n    requests.get(url)"
    - "import gevent, requests\nwith lock, gevent.Timeout(seconds=5) as limit:\n    requests.get(url)"
  invalid:
    - "import requests\nwith requests.Session() as s:\n    s.get(url)"
    - "from requests import Session\ndef send(s: Session):\n    s.post(url)"
    - "import requests\nrequests.get(url)"
    - "from requests import post\npost(url, timeout=None)"
    - "import httpx\nhttpx.Client(timeout=None)"
    - "import gevent, requests\nwith gevent.Timeout(None):\n    requests.get(url)"
    - "import gevent, requests\nwith gevent.Timeout(5):\n    def later():\n        requests.get(url)"
    - "import asyncio, requests\nasync def load():\n    async with asyncio.timeout(5):\n        requests.get(url)"
