id: markup-injection
severity: warning
inTests: info
metadata: { cwe: 79 }
codes:
  ruff: [S308, S704, suspicious-mark-safe-usage, unsafe-markup-use]
  bandit: [B308, mark_safe, B703, django_mark_safe, B704, markupsafe_markup_xss]
description: Text that is marked as safe HTML, or put between the tags of a response, without escaping. It is a note unless it is request data, or is named for what people type, as a title is.
message: This marks text as safe HTML without escaping it. It is made from $SOURCE.
note: Use format_html("<b>{}</b>", value) or Markup("<b>{}</b>").format(value).
options:
  functions:
    default:
      [django.utils.*.mark_safe, django.utils.safestring.Safe*, markupsafe.Markup, flask.Markup]
    description: The functions whose first argument is followed.
  safe:
    default:
      - html.escape
      - markupsafe.escape
      - django.utils.html.*
      - django.template.loader.render_to_string
      - flask.render_template
      - bleach.clean
      - nh3.clean
    description: The functions whose result is safe to pass.
utils:
  marks:
    has: { field: function, resolves: [$options.functions] }
    argument: { position: 0, keyword: [s, object], pattern: $SINK }
    # These give plain text again.
    not: { inside: { kind: attribute, has: { field: attribute, regex: ^(unescape|striptags)$ } } }
  # Only the values after it are escaped.
  template:
    resolves: [django.utils.html.format_html]
    argument: { position: 0, keyword: format_string, pattern: $SINK }
  escaped:
    any:
      - matches: harmless
      - resolves: [$options.safe, $options.functions, markupsafe.Markup().*, urllib.parse.quote*]
      - {
          kind: call,
          has: { field: function, regex: "(^|[._])(escape|render|urlencode|isoformat|strftime)$" },
        }
      # Addresses that the framework builds, and the project's own translations.
      - resolves: [django.urls.reverse*, django.templatetags.static.static, flask.url_for]
      - resolves: ["*babel*.format_*"]
      - has: { field: function, regex: (^|\.)(_|u?gettext(_lazy)?)$ }
        argument: { position: 0, kind: "string, concatenated_string", not: { regex: "^f" } }
  # A response that is HTML unless it is said to be something else.
  answers:
    any:
      # `all` makes this quick test run before `any`.
      - all:
          - has:
              field: function
              resolves:
                [
                  django.http.HttpResponse,
                  django.http.HttpResponseBadRequest,
                  django.http.HttpResponseForbidden,
                  django.http.HttpResponseGone,
                  django.http.HttpResponseNotFound,
                  django.http.HttpResponseServerError,
                  flask.make_response,
                  flask.Response,
                  "*.responses.HTMLResponse",
                ]
        argument: { position: 0, keyword: [content, response], pattern: $SINK }
        any:
          - argument: { position: 0, keyword: [content, response], matches: markup }
          # Text with no tags is HTML too, if its type cannot be set afterwards.
          - inside: { kind: return_statement }
            argument: { position: 0, keyword: [content, response], matches: plain-text }
            not: { any: [{ argument: { position: 1 } }, { argument: { keyword: headers } }] }
        not: { argument: { keyword: [content_type, mimetype, media_type], not: { regex: html } } }
      - kind: return_statement
        all:
          - inside:
              stopBy: { kind: function_definition }
              kind: function_definition
              follows:
                { stopBy: end, kind: decorator, regex: '^@[\w.]+\.(route|get|post)\(\s*["'']/' }
          - matches: in-flask-module
          - has: { pattern: $SINK, any: [{ matches: markup }, { matches: plain-text }] }
  joined:
    any:
      - kind: string, concatenated_string, binary_operator
      - { kind: call, has: { field: function, regex: \.format$ } }
  plain-text:
    value:
      any:
        - matches: joined
        - kind: subscript, call
          regex: ^(self\.)?request\.(GET|POST|args|form|values|query_params)(\[|\.get\()
  markup:
    value: { matches: joined }
    madeFrom: { kind: string, regex: '</?[a-z]+\d?[ >]' }
  # What is named for text that people type.
  free-text:
    regex: (?i)^([\w.]*[._])?((user)?name|title|description|summary|bio|comment|message|body|subject|email|query|input)\s*($|[:=])
    any:
      - matches: text-parameter
        # Beside a value, it is the name of a field.
        not: { regex: ^name\b, inside: { has: { regex: ^value\b } } }
      - kind: attribute
        not:
          any:
            - regex: ^(self|cls|field|widget|form)\.
            - inside: { kind: attribute, not: { inside: { kind: call, field: function } } }
            # Most things are named by the program or by its staff.
            - regex: \.name$
              not: { regex: (?i)(user|author|person|profile|member|customer|owner)\w*\.name$ }
taint:
  - sources: [{ matches: outside-input }]
    sanitizers: [{ matches: escaped }, { matches: server-data }]
    sinks: [{ matches: marks }, { matches: template }]
    severity: error
    maxSteps: 14
    doubtful: info
  - sources: [{ matches: request-data }]
    sanitizers: [{ matches: escaped }, { matches: server-data }]
    guards: [{ matches: validated }]
    sinks: [{ matches: answers }]
    severity: error
    maxSteps: 8
    doubtful: info
    message: This page holds $SOURCE unescaped, so a request can put a script in it.
    note: Render a template, or wrap each value in html.escape.
  # Such text is put straight between tags. A function may well have escaped its result.
  - sources: [{ matches: free-text }]
    sanitizers:
      - matches: escaped
      - matches: own-field
      - kind: call
        matches: indirect
        not: { has: { field: function, regex: (^|\.)(_|u?gettext(_lazy)?)$ } }
    maxSteps: 4
    sinks: [{ matches: marks, argument: { position: 0, madeFrom: { kind: string, regex: '<\w' } } }]
  - unknown: true
    sanitizers: [{ matches: escaped }]
    sinks: [{ matches: marks }]
    severity: info
tests:
  valid:
    - "from markupsafe import Markup\nMarkup('<b>{}</b>').format(name)"
    - "from markupsafe import Markup\nMarkup(input()).striptags()"
    - "import html\nfrom markupsafe import Markup\nMarkup('<b>' + html.escape(name) + '</b>')"
    - "from django.utils.safestring import mark_safe\nmark_safe(_('<b>Public</b>'))"
    - "from django.utils.html import format_html\ndef view(request):\n    return format_html('<p>{}</p>', request.GET['a'])"
    - "from django.http import HttpResponse\ndef view(request):\n    return HttpResponse(request.GET['a'], 'text/plain')"
    - "from django.http import HttpResponseRedirect\ndef view(request):\n    return HttpResponseRedirect('/a?' + request.GET['a'])"
  invalid:
    - "from django.utils.html import format_html\ndef view(request):\n    return format_html(f'<p>{request.GET[0]}</p>')"
    - "from django.http import HttpResponse\ndef view(request):\n    return HttpResponse(f'Unknown {request.GET[0]}')"
    - "from flask import request\n@app.route('/')\ndef echo():\n    return request.args['a']"
    - "from django.utils.safestring import mark_safe\npage = f'<b>{name}</b>'\nmark_safe(page)"
