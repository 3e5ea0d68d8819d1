id: request-forgery
severity: error
inTests: info
metadata: { cwe: 918 }
description: Request data chooses the host that the server calls. It is a note if the client has a custom transport, the code first asks whether the host is private, or the data is a segment after a base address.
message: This address is made from $SOURCE, so a request can make the server call any host.
note: Begin the address with a fixed host and a slash, or check its host against a list.
options:
  clients:
    default:
      [
        requests,
        requests.*ession(),
        httpx,
        httpx.*Client(),
        aiohttp,
        aiohttp.ClientSession(),
        urllib3,
        urllib3.PoolManager(),
      ]
    description: The modules and objects whose get, post, request and so on send a request.
  safe: { default: [], description: The functions whose result is safe to pass. }
utils:
  sends:
    any:
      - has:
          field: function
          resolves:
            - $options.clients.get
            - $options.clients.post
            - $options.clients.put
            - $options.clients.patch
            - $options.clients.delete
            - $options.clients.head
            - $options.clients.options
        argument: { position: 0, keyword: url, pattern: $SINK }
      - has: { field: function, resolves: [$options.clients.request, $options.clients.stream] }
        argument: { position: 1, keyword: url, pattern: $SINK }
  # A transport that is not the client library's is where a project refuses private addresses.
  own-transport:
    kind: call
    argument:
      keyword: [transport, connector]
      value:
        kind: call
        has:
          field: function
          not:
            any:
              - resolves: [httpx.*, httpcore.*, aiohttp.*]
              - regex: (?i)retr[yi]|cach|proxy|socks|log|trac|limit|timeout|auth|curl
  screened:
    has:
      field: function
      has:
        field: object
        any:
          - madeFrom: { matches: own-transport }
          # An inner function is handed the client.
          - madeFrom: { inside: { kind: parameters } }
            inside:
              stopBy: end
              kind: function_definition
              has: { stopBy: end, matches: own-transport }
  # Where even the scheme is open, url-injection reports it.
  opens:
    has:
      field: function
      resolves: [urllib.request.urlopen, urllib.request.urlretrieve, urllib.request.Request]
    argument:
      position: 0
      keyword: url
      pattern: $SINK
      not: { resolves: [urllib.request.Request()] }
      madeFrom: { kind: string, regex: '^\w*["'']+https?://' }
  own-host:
    any:
      - matches: harmless
      - matches: server-data
      - matches: after-host
      # It begins with a slash, and has matched one of the site's routes.
      - kind: attribute
        all:
          - has: { field: attribute, regex: ^(full_)?path$ }
          - has: { field: object, matches: request }
      - resolves: [$options.safe]
  # The function has parsed this address, and has asked whether a host is private.
  host-examined:
    kind: identifier
    pattern: $ADDRESS
    all:
      - inside:
          stopBy: { kind: function_definition }
          follows:
            stopBy: end
            regex: \b_?(is|assert|ensure|check|require|reject|validate)_\w*(private|public|global|internal|loopback|ssrf)
            not: { kind: comment }
      - inside:
          stopBy: { kind: function_definition }
          follows:
            stopBy: end
            has:
              stopBy: end
              has: { field: function, resolves: [urllib.parse.urlparse, urllib.parse.urlsplit] }
              argument: { position: 0, pattern: $ADDRESS }
  # As the key in f"{base_url}{key}/edit", which works only if the base ends in a slash.
  after-base:
    kind: interpolation
    follows: { kind: interpolation, regex: '(?i)(url|base|endpoint|root)\}$' }
    precedes: { kind: string_content, regex: ^/ }
taint:
  - sources: [{ matches: request-data }]
    maxSteps: 14
    doubtful: info
    sanitizers: [{ matches: own-host }, { matches: host-examined }, { matches: after-base }]
    guards: &checked [{ matches: checked-address }, { matches: checked-parts }]
    sinks: [{ matches: sends, not: { matches: screened } }, { matches: opens }]
  - sources: [{ matches: request-data }]
    sanitizers: [{ matches: own-host }]
    guards: *checked
    sinks: [{ matches: sends }, { matches: opens }]
    severity: info
    message: This address is made from $SOURCE, so something must refuse private hosts, also after a redirect.
tests:
  valid:
    - "import requests\ndef view(request):\n    requests.get('https://example.com', params=request.GET)"
    - "import requests\nAPI = 'https://example.com'\ndef view(request):\n    requests.get(f'{API}/{request.GET[\"a\"]}')"
    - "import requests\nAPI = 'https://example.com/users/'\ndef view(request):\n    requests.get(API + request.GET['a'])"
    - "import requests\ndef view(request):\n    requests.get('https://example.com/%s' % request.GET['a'])"
    - "import requests\ndef view(request):\n    requests.get('https://example.com/{}'.format(request.GET['a']))"
    - "import requests\ndef view(request):\n    url = request.GET['a']\n    if urlparse(url).hostname in HOSTS:\n        requests.get(url)"
    - "import requests\ndef view(request):\n    requests.get(settings.USER_URL.format(request.GET['a']))"
    - "import requests\nfrom flask import request\nrequests.get(backend() + request.full_path)"
    - "import django.http, requests\nclass Client:\n    def get(self, request, url):\n        requests.get(url)"
    - "import requests\ndef view(request):\n    requests.get('{}/users/{}'.format(API, request.GET['a']))"
    - "import requests\ndef view(request):\n    requests.get('%s/users/%s' % (API, request.GET['a']))"
  invalid:
    - "import django.views, requests\nclass Proxy(View):\n    def get(self, request, url):\n        requests.get(url)"
    - "import requests\ndef view(request):\n    requests.get('{}/users/{}'.format(request.GET['a'], 1))"
    - "import requests\ndef view(request):\n    requests.get('{}//{}'.format(SCHEME, request.GET['a']))"
    - "import requests\ndef view(request):\n    requests.get(f'{SCHEME}//{request.GET[\"a\"]}')"
    - "import requests\nURL = 'https://{}/a'\ndef view(request):\n    requests.get(URL.format(request.GET['a']))"
    - "import requests\nfrom flask import request\nrequests.get(request.args['url'])"
    - "import requests\ndef view(request):\n    requests.Session().post('https://%s/hook' % request.POST['host'])"
    - "import httpx\n@app.get('/fetch')\nasync def fetch(host: str):\n    async with httpx.AsyncClient() as client:\n        await client.get(f'https://{host}/status')"
    - "from urllib.request import urlopen\ndef view(request):\n    urlopen('https://' + request.GET['host'])"
