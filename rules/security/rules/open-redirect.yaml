id: open-redirect
severity: error
inTests: info
metadata: { cwe: 601 }
description: Request data chooses where a redirect leads. It is a warning if that takes a POST. It is a note if the data passes through a form, a library or a function such as sanitize_url, which may check it.
message: This redirect leads to $SOURCE, so a link to this site can send people to any other.
note: Redirect to a named route, or check the address's host first, as url_has_allowed_host_and_scheme does.
options:
  functions:
    default:
      - flask.redirect
      - quart.redirect
      - werkzeug.utils.redirect
      - django.shortcuts.redirect
      - django.http.*Redirect
      - fastapi.responses.RedirectResponse
      - starlette.responses.RedirectResponse
      - pyramid.httpexceptions.HTTPFound
      - pyramid.httpexceptions.HTTPSeeOther
    description: The functions whose first argument is the address.
  safe: { default: [], description: The functions whose result is safe to pass. }
utils:
  own-address:
    any:
      - matches: harmless
      - matches: server-data
      - matches: after-host
      - resolves: [$options.safe]
      # The rest of a route's name, as in f"admin:{model}_change".
      - { textBefore: '^\w+:', not: { textBefore: "(?i)^(https?|ftp):" } }
      - {
          kind: call,
          has:
            {
              field: function,
              regex: \b(url_for(_\w+)?|url_path_for|route_(url|path)|reverse|reverse_lazy|get_absolute_url)$,
            },
        }
      # A field of what the project has looked up.
      - kind: attribute
        not: { inside: { kind: call, field: function } }
        has:
          field: object
          value: { kind: call, has: { field: function, regex: ^_?(get|find|look_?up)_\w+$ } }
      # The page that was asked for, or that the visitor is on already.
      - kind: attribute
        all:
          - has:
              {
                field: attribute,
                regex: ^(url|base_url|host_url|url_root|path|full_path|script_root|referrer)$,
              }
          - has: { field: object, matches: request }
      - { kind: "call, subscript", regex: '(?i)^[\w.]+[(\[]["''](HTTP_)?REFERER["'']' }
  # What a function returns after it has looked the address up among the site's own routes.
  routed:
    inside:
      kind: return_statement
      inside:
        stopBy: end
        kind: function_definition
        has: { stopBy: end, resolves: [django.urls.resolve, django.urls.is_valid_path] }
    kind: identifier
  # A function that is named for making an address safe has most likely done so.
  vetted:
    kind: call
    has: { field: function, regex: '(?i)(^|[._])(saniti[sz]e|safe|validated?|verified)(_\w*)?$' }
  # A decorator of the project's own may have swapped the text for the object that it names.
  loaded:
    matches: view-parameter
    inside:
      inside:
        follows:
          stopBy: end
          kind: decorator
          not:
            {
              regex: "require|csrf|cache|api_view|atomic|passes_test|method_decorator|permission|limit",
            }
  likely-own:
    any:
      - matches: own-address
      - matches: routed
      - matches: vetted
      - matches: loaded
  redirects:
    has: { field: function, resolves: [$options.functions] }
    argument: { position: 0, keyword: [location, to, redirect_to, url], pattern: $SINK }
  # No link leads here, so it depends on the site's forms whether a stranger chooses the address.
  after-post:
    inside:
      stopBy: end
      kind: function_definition
      any:
        - has: { field: name, regex: ^(post|put|patch|delete|form_valid)$ }
        - follows:
            stopBy: end
            kind: decorator
            regex: ^@require_POST|^@[\w.]+\.(post|put|patch|delete)\(|[\[(]["']POST["'],?[\])]
  posted: { kind: attribute, regex: \brequest\.(POST|form)$ }
taint:
  - sources: [{ matches: request-data }]
    sanitizers: [{ matches: posted }, { matches: filled-form }, { matches: likely-own }]
    guards: &checked [{ matches: checked-address }, { matches: checked-parts }]
    maxSteps: 14
    doubtful: info
    sinks: [{ all: [{ matches: redirects }, { not: { matches: after-post } }] }]
  - sources: [{ matches: request-data }]
    sanitizers: [{ matches: likely-own }]
    guards: *checked
    maxSteps: 14
    doubtful: info
    sinks: [{ matches: redirects }]
    severity: warning
    message: This redirect leads to $SOURCE, which is not held to this site. A form that passes it on from a link can send people anywhere.
  - sources: [{ matches: request-data }]
    sanitizers: [{ matches: own-address }]
    guards: *checked
    sinks: [{ matches: redirects }]
    severity: info
tests:
  valid:
    - "from flask import redirect, request, url_for\nredirect(url_for('search', q=request.args['q']))"
    - "from flask import redirect, request\nredirect(f'/search?q={request.args[\"q\"]}')"
    - "from flask import redirect, request\nredirect(request.url)"
    - "from django.shortcuts import redirect\ndef view(request):\n    to = request.GET['next']\n    if not url_has_allowed_host_and_scheme(to, None):\n        to = '/'\n    return redirect(to)"
    - "from urllib.parse import urlsplit\nfrom flask import redirect, request\nto = request.args.get('next')\nif not to or urlsplit(to).netloc != '':\n    to = '/'\nredirect(to)"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect(tickets().get(id=request.GET['q']).url)"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect(visible(request).get(name=request.GET['q']).path)"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect(tickets().get(**request.GET).url)"
    - "from django.shortcuts import redirect\ndef view(request):\n    user = find_user(request.GET['name'])\n    return redirect(user.path)"
    - "from django.shortcuts import redirect\ndef view(request):\n    parts = [home()]\n    parts += [request.GET.urlencode()]\n    return redirect('?'.join(parts))"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect('?'.join([home(), request.META['QUERY_STRING']]))"
    - code: "from django.shortcuts import redirect\ndef back(request, default):\n    return redirect(default)"
      files:
        { views.py: "from main import back\ndef view(request):\n    return back(request, 'home')" }
    - "from urllib.parse import urlparse\nfrom flask import redirect, request\nto = urlparse(request.args['to'])\nif to.netloc == request.host:\n    redirect(to.geturl())"
    - "from urllib.parse import urljoin, urlparse\nfrom flask import redirect, request\nto = request.args['to']\nif urlparse(urljoin(request.url, to)).netloc == request.host:\n    redirect(to)"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect(f'admin:{request.GET[0]}_change')"
  invalid:
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect(f'https:{request.GET[0]}')"
    - "from pyramid.httpexceptions import HTTPFound\ndef view(request):\n    return HTTPFound(location=request.params['next'])"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect(get_next(request.GET).strip())"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect('{to}?back={page}'.format(to=request.GET['to'], page=reverse('home')))"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect('{to}?page={page}'.format(page=2, to=request.GET['to']))"
    - "from urllib.parse import urlparse\nfrom flask import redirect, request\nto = urlparse(request.args['to'])\nif to.netloc not in BLOCKED:\n    redirect(to.geturl())"
    - "from flask import redirect, request\nredirect(request.get_json().get('next'))"
    - "from flask import redirect, request\nredirect(request.args.get('next') or '/')"
    - "from flask import redirect, request\nredirect('/' + request.args['next'])"
    - "from django.http import HttpResponseRedirect\nclass Done(View):\n    def get_response(self):\n        return HttpResponseRedirect(self.request.GET['next'])"
    - "from fastapi.responses import RedirectResponse\n@app.get('/go')\ndef go(to: str):\n    return RedirectResponse(url=to)"
    - "from django.shortcuts import redirect\ndef view(request):\n    return redirect('?'.join([request.GET['next'], request.GET.urlencode()]))"
    - code: "from django.shortcuts import redirect\ndef back(request, default):\n    return redirect(default)"
      files:
        {
          views.py: "from main import back\ndef view(request):\n    return back(request, request.GET['next'])",
        }
      message: views.py:3
    - code: "from django.shortcuts import redirect\ndef go(request, to):\n    return redirect(to)"
      files:
        urls.py: "from main import go\nurlpatterns = [path('<path:to>', login_required(go))]"
        test_go.py: "from main import go\ngo(None, '/')"
      message: the parameter to
