version: 1
name: security
description: What unreviewed analysis code may not do, and the common security faults of a project.
module: dist/index.js
options:
  strict:
    default: false
    description: In `analysis` and `notebook`, also refuse all reading and writing of files, and every getattr.
  trustCallers:
    default: true
    description: In a published package, whether its callers and the user at its terminal are trusted.
profiles:
  analysis:
    "*": off
    forbidden-*: on
    no-output: on
  # The sandbox holds whatever code imports or calls. These rules stay on with nothing to refuse,
  # so that the lists that a config gives them, and `strict`, hold here too.
  notebook:
    forbidden-import: { options: { forbid: [], warnUnlisted: false } }
    forbidden-call: { options: { calls: [] } }
    forbidden-open: { options: { onlyStrict: true } }
    forbidden-getattr: { options: { onlyStrict: true } }
    forbidden-attribute: off
    no-output: off
  project:
    forbidden-*: off
    no-output: off
    assert-used: off
  # A tool's caller is a model.
  adk-tool:
    "*-injection": { options: { trustCallers: false } }
utils:
  # A programmer who calls a library, or a user who starts a tool, could as well run anything else.
  in-library: { published: true, option: { trustCallers: true } }
  # Where untrusted values come from.
  request-data:
    any:
      - resolves:
          - flask.request
          - flask.globals.request
          - quart.request
          - fastapi*.Request()
          - starlette.requests.Request()
          - aiohttp.web*.Request().query*
          - aiohttp.web*.Request().match_info
          - aiohttp.web*.Request().post
          - aiohttp.web*.Request().json
          - aiohttp.web*.Request().text
          - aiohttp.web*.Request().headers
          - aiohttp.web*.Request().cookies
      - kind: attribute
        any:
          - has: { field: attribute, regex: "^(GET|POST|COOKIES|META|FILES|(query|path)_params)$" }
          # A library has requests of many kinds, most of them its own.
          - has: { field: attribute, regex: "^(body|data)$" }
            any: [{ published: false }, { matches: in-web-module }]
          - has:
              {
                field: attribute,
                regex: "^(headers|cookies|json|form|params|json_body|matchdict)$",
              }
            matches: in-web-module
        has: { field: object, matches: request }
      # Of Tornado, which is told the argument's name.
      - kind: call
        has: { field: function, regex: '^self\.get_((query|body)_)?arguments?$' }
        argument: { position: 0, keyword: name }
      - matches: route-parameter
      - matches: view-parameter
      - matches: posted-form
      - matches: filled-form
  outside-input:
    any:
      - matches: request-data
      - resolves: [input, sys.stdin]
        not:
          any: [{ matches: piped-argument }, { matches: saved-stream }, { matches: in-library }]
  # A function puts it aside while another stream stands in for it.
  saved-stream:
    resolves: [sys.stdin]
    inside: { stopBy: end, kind: function_definition, regex: '\bsys\.stdin = ' }
  # By custom, an argument of "-" stands for what is piped in.
  piped-argument:
    resolves: [sys.stdin]
    inside:
      stopBy: { kind: function_definition }
      kind: if_statement, conditional_expression
      has: { kind: comparison_operator, regex: '[=!]= ["'']-["'']$' }
  # Whoever starts a program is no outsider, and could as well run anything else.
  command-line:
    any:
      - resolves: [sys.argv]
      - matches: piped-argument
      - { kind: attribute, has: { field: attribute, regex: ^parse_(known_)?args$ } }
      # Of a management command of Django's.
      - regex: ^\*\*options
        inside: { kind: parameters, inside: { has: { field: name, regex: ^handle$ } } }
      - inside:
          kind: parameters
          inside:
            kind: function_definition
            follows:
              stopBy: end
              kind: decorator
              # The steps of a feature file are written by the program's authors too.
              has:
                any:
                  - resolves: &commands [click.*, typer.Typer().*, invoke.task, behave.*]
                  - has: { field: function, resolves: *commands }
  # What another machine has sent.
  remote-data:
    any:
      - resolves: [requests.*, httpx.*, "*urllib.request.urlopen", "*urllib.request.urlretrieve"]
      - { kind: call, has: { field: function, regex: '\.recv(from)?$' }, argument: { position: 0 } }
      # A model's reply.
      - kind: call
        all:
          - argument: { keyword: model }
          - argument: { keyword: [messages, contents, input, prompt] }
  # What Django hands to a view's `form_valid`.
  posted-form:
    kind: identifier, typed_parameter
    regex: (?i)form
    nthChild: 2
    inside: { kind: parameters, inside: { has: { field: name, regex: ^form_valid$ } } }
  # A form of WTForms, where a field is read that is not named for a number.
  filled-form:
    kind: identifier, attribute
    regex: ^(self\.)?(\w+_)?form$
    inside:
      kind: attribute
      not: { regex: "[._](id|count|page|limit|port|year|number|amount|quantity)$" }
      inside: { kind: attribute, has: { field: attribute, regex: ^data$ } }
  request:
    any:
      - { kind: "identifier, attribute", regex: ^(self\.)?request$ }
      - resolves: [flask.request, "*Request()"]
  in-web-module:
    inside:
      stopBy: end
      kind: module
      has: { resolves: [django.*, rest_framework.*, fastapi, fastapi.*, starlette.*, pyramid.*] }
  text-parameter:
    inside: { kind: parameters }
    not:
      any:
        - { kind: identifier, regex: ^(self|cls|request)$ }
        - has:
            {
              field: type,
              regex: '^([\w.]*(Annotated|Optional)\[)?(\w+\.)*(int|float|bool|UUID\d?|Decimal|date|datetime|Literal)\b',
            }
  # Of Flask and FastAPI. What a dependency gives is the server's own.
  route-parameter:
    all: [{ matches: text-parameter }, { matches: under-route }, { matches: filled-by-route }]
    not:
      any:
        - has: { value: { regex: '\b(Depends|Security)\(' } }
        - has: { field: type, regex: "^Current|(Deps?|Session|Response|BackgroundTasks)$" }
  under-route:
    inside:
      inside:
        kind: function_definition
        follows:
          stopBy: end
          kind: decorator
          has:
            has:
              { field: function, regex: '\.(route|api_route|get|post|put|patch|delete|websocket)$' }
            argument:
              position: 0
              keyword: [path, rule]
              regex: '^f?["''](/|["''])'
  filled-by-route:
    any:
      # Flask passes only the text that the route names. A decorator may add more, such as the user.
      - all:
          - inside:
              inside: { follows: { stopBy: end, kind: decorator, regex: '<((string|path):)?\w+>' } }
          - not: { any: [{ matches: class-parameter }, { matches: used-as-object }] }
      - not:
          any:
            - inside: { inside: { follows: { stopBy: end, regex: '^@[^,]*\(\s*["''][^,]*<' } } }
            - matches: in-flask-module
  in-flask-module:
    inside: { stopBy: end, kind: module, has: { resolves: [flask, flask.*, quart, quart.*] } }
  # The function reads an attribute that text does not have.
  used-as-object:
    kind: identifier
    pattern: $OBJECT
    inside:
      inside:
        has:
          stopBy: end
          kind: attribute
          all:
            - has: { field: object, pattern: $OBJECT }
            - not: { has: { field: attribute, matches: text-method } }
  text-method:
    regex: ^([lr]?(strip|split|partition|find|index|just)|replace|lower|upper|title|capitalize|casefold|encode|format|join|count|splitlines|zfill|translate|(starts|ends)with|remove(pre|suf)fix|is[a-z]+)$
  class-parameter:
    has: { field: type, regex: '^(\w+\.)*[A-Z]\w*$', not: { regex: Any|Text } }
  # Of Django, which gives the parts of the address after the request.
  view-parameter:
    kind: identifier, typed_parameter
    all: [{ matches: text-parameter }, { matches: in-web-module }]
    not:
      any:
        - regex: '^(\*|(\w+_)?(id|pk|uuid|slug|year|month|day|user|obj|model|instance|form|queryset|context)\b)'
        # A route gives text, and no object of a class.
        - matches: class-parameter
        - matches: used-as-object
    follows:
      {
        stopBy: end,
        regex: '^request\b',
        nthChild: { position: 1, ofRule: { not: { regex: ^self$ } } },
      }
    inside:
      inside:
        kind: function_definition
        any:
          - has: { field: name, regex: "^(get|post|put|patch|delete)$" }
            # A view inherits from one of the framework's.
            not:
              inside:
                stopBy: end
                kind: class_definition
                not: { has: { field: superclasses, regex: \w } }
          - all:
              - has: { field: name, regex: "^[a-z]" }
              - has: { field: body, regex: 'return (\w*Response|render|redirect)\(' }
              - inside: { kind: "module, module > decorated_definition" }
              # What the project calls is a helper, which holds only what it is passed.
              - called: false

  # What the code's author does not choose: an argument from any caller.
  caller-data:
    any:
      - matches: text-parameter
        inside: { inside: { kind: function_definition, has: { field: name, regex: "^([^_]|__)" } } }
        not: { all: [{ matches: in-library }, { matches: passed-by-project }] }
      - matches: tool-parameter
      - { kind: identifier, regex: ^request$, inside: { kind: "parameters, typed_parameter" } }
  # The same, without the callers that are trusted.
  stranger-data:
    any: [{ not: { matches: in-library }, matches: caller-data }, { matches: tool-parameter }]
  # What the project's own callers pass has been followed, and has not come from outside.
  passed-by-project:
    inside: { kind: parameters, inside: { kind: function_definition, called: true } }
  # A model fills it in, and does what the text that it has read tells it to.
  tool-parameter:
    matches: text-parameter
    not: { regex: "^(ctx|(\\w+_)?context|run_manager)\\b" }
    inside:
      inside:
        kind: function_definition
        any:
          - follows:
              stopBy: end
              kind: decorator
              regex: ^@(\w+\.)*((function_|beta_|call_)?tool(_plain)?|kernel_function)\s*(\(|$)
          # Frameworks have many other ways to be handed a function, which they then call.
          - all:
              - has: { field: name, regex: "^([a-z]|_a?run$)" }
              - matches: in-agent-module
              - called: false
  in-agent-module:
    inside:
      stopBy: end
      kind: module
      has:
        kind: import_statement, import_from_statement
        regex: ^\w+ (mcp|fastmcp|agents|langchain\w*|langgraph|google\.adk|pydantic_ai|smolagents|crewai|llama_index|autogen\w*)\b
  # What an object was set up with, which is most often its configuration.
  own-field:
    kind: attribute
    has: { field: object, regex: ^(self|cls)$ }
    not: { inside: { kind: call, field: function } }
  # Code that runs only if its user asks for it, or if a better way has failed.
  conditional:
    inside:
      stopBy: { kind: function_definition }
      kind: if_statement, conditional_expression, except_clause, case_clause
      not: { has: { field: condition, regex: __name__ } }
  # What a file or a program holds is not made from its name.
  file-content:
    kind: call
    has: { field: function, regex: '(^|\.)(open|read_text|read_bytes|check_output|getoutput)$' }
  named-constant:
    kind: identifier, attribute
    regex: '(^|\.)_*[A-Z][A-Z\d_]+$'

  # What is safe wherever it goes.
  harmless:
    any:
      - resolves:
          [int, float, bool, len, round, range, uuid.*, tempfile.*, hashlib.*, time.*, datetime.*]
      - { kind: interpolation, has: { field: format_specifier, regex: "[dfx]$" } }
      - matches: formats-numbers
      - matches: keeps-letters
      # FastAPI holds it to letters and digits.
      - kind: typed_parameter, typed_default_parameter
        regex: \b(pattern|regex)=r?["']\^([\w|()\[\]{},+*?-]|\\[wd-])*\$["']
      - { kind: attribute, resolves: [int(), float(), bool()] }
      # As Flask converts a request's argument.
      - kind: call
        has: { field: function, regex: \.get(list)?$ }
        argument: { keyword: type, regex: ^(int|float|bool)$ }
      - { kind: attribute, has: { field: attribute, regex: ^__class__$ } }
      # How the stream is set up, and not what is read from it.
      - kind: attribute
        has: { field: attribute, regex: ^(encoding|errors|name|mode|closed|fileno|isatty)$ }
        resolves: [sys.stdin.*]
  # As in "%d of %d" % (a, b), which raises if it is given text.
  formats-numbers:
    kind: binary_operator
    all:
      - has: { field: operator, regex: ^%$ }
      - has:
          field: left
          kind: string
          regex: "^([^%]|%%|%[-+#0-9. ]*[dfix])*$"
          not: { has: { kind: interpolation } }
  # As in re.sub(r"[^a-z0-9_-]", "", name).
  keeps-letters:
    kind: call
    all:
      - has: { field: function, resolves: [re.sub] }
      - argument:
          position: 0
          regex: ^r?["'](\[\^(a-z|A-Z|0-9|\\[wd-]|_)+-?\]|\\[WD])[+*]?["']$
      - argument: { position: 1, regex: '^["''][\w-]*["'']$' }
    not: { argument: { position: 3, keyword: count } }
  # Text that other code has prepared, and most often made safe.
  indirect:
    not: { inside: { kind: call, field: function } }
    any:
      - kind: attribute
      - kind: call
        not:
          has:
            {
              field: function,
              regex: '^(str|repr)$|\.(format|format_map|join|replace|get|strip|lower|upper)$',
            }
  # What the server knows itself, though a request may choose among it.
  server-data:
    any:
      - kind: attribute
        all:
          - has:
              {
                field: attribute,
                regex: "^(app|state|user|session|method|endpoint|blueprint|url_for|url_rule|script_root)$",
              }
          - has: { field: object, matches: request }
      # What the app has put on Flask's request, which has no such attribute of its own.
      - kind: attribute
        has: { field: object, kind: identifier, resolves: [flask.request, "*.*_request"] }
        not:
          has:
            field: attribute
            regex: ^([A-Z_]|get|if_|is_)|accept|access|args|param|auth|body|cache|content|cookie|data|environ|file|form|header|host|json|path|pragma|query|range|referr?er|remote|root|stream|origin|url|user_agent|values|mimetype
      - { kind: attribute, has: { field: attribute, regex: ^(id|pk)$ } }
      # What a form has beside its data, such as its model's object.
      - kind: attribute
        has: { field: object, kind: identifier, regex: ^form$ }
        inside:
          { stopBy: end, kind: function_definition, has: { field: name, regex: ^form_valid$ } }
        not: { regex: \.(cleaned_)?data$ }
      - kind: call
        has:
          field: function
          regex: '[._]objects\b|\b[A-Z]\w*\.query\.|\.query(\(|$)|\bget_(object|queryset|object_or_404|list_or_404|or_404)$|\.(execute|exec|scalars?|find_one|save)$'
      # A row that is looked up by its fields.
      - kind: call
        has: { field: function, regex: '\)\s*\.(get|filter|filter_by|get_or_create)$' }
        not:
          has:
            field: arguments
            has:
              nthChild: 1
              any:
                - not: { kind: "keyword_argument, dictionary_splat" }
                - regex: ^(url|key)\s*=
  # Conditions that hold a value to what is expected.
  validated:
    kind: comparison_operator, call
    any:
      - pattern: $CHECKED in $_
      - pattern: $CHECKED not in $_
      - pattern: $CHECKED == $_
      - pattern: $CHECKED != $_
      # Only the keys of a table that is written out find anything in it.
      - pattern: $_.get($CHECKED)
        has:
          {
            field: function,
            has: { field: object, value: { kind: dictionary, has: { kind: pair } } },
          }
      - has:
          field: function
          all:
            - has: { field: attribute, regex: "^is(alnum|alpha|decimal|digit|identifier|numeric)$" }
            - has: { field: object, pattern: $CHECKED }
      # The first is the quicker to tell.
      - all: [{ matches: matches-pattern }, { not: { matches: lets-more-pass } }]
      - has:
          field: function
          regex: (?i)(^|[._])((is|has|check|ensure)_\w*(safe|valid|trusted|local|permitted)|validate|allow)\w*$
        not:
          has:
            field: function
            any: [{ resolves: [jsonschema.*] }, { regex: _(file|ext\w*)$ }]
        argument: { position: 0, keyword: url, pattern: $CHECKED }
  matches-pattern:
    kind: call
    # `all` makes this quick test run before `any`.
    all: [{ has: { field: function, regex: \.(full)?match$ } }]
    any:
      - has: { field: function, resolves: [re.fullmatch, re.match] }
        argument: { position: 1, keyword: string, pattern: $CHECKED }
      - not: { has: { field: function, resolves: [re.*] } }
        argument: { position: 0, keyword: string, pattern: $CHECKED }
  # The pattern has room for almost any character, or says nothing of how the text ends.
  lets-more-pass:
    any:
      - madeFrom: { matches: loose-pattern }
      - has: { field: function, regex: \.match$ }
        madeFrom: { matches: regex-text, not: { regex: '(\$|\\[Zz])\)*\s*["'']+$' } }
  loose-pattern: { matches: regex-text, regex: '[^\\]\.[*+]|\[\^|\\S' }
  regex-text:
    kind: string
    nthChild: 1
    inside: { inside: { has: { field: function, resolves: [re.compile, re.match, re.fullmatch] } } }

  # Addresses. What comes after the host cannot lead to another one.
  ends-host:
    any:
      - { kind: string, regex: '[^/:"'']/|[?#]|^\w*["'']+/[^/{%"'']' }
      - {
          kind: binary_operator,
          has: { field: right, kind: string, regex: '^\w*["'']+/' },
          not: { has: { field: left, kind: string } },
        }
      - { kind: call, has: { field: function, regex: \b(url_for|reverse|reverse_lazy)$ } }
  after-host:
    any:
      - textBefore: "[^/:]/([^/]|$)|[?#]|^/[^/]"
      - kind: interpolation
        follows: { stopBy: end, kind: interpolation, madeFrom: { matches: ends-host } }
      - inside:
          field: right
          kind: binary_operator, augmented_assignment
          all:
            - has: { field: operator, regex: ^\+=?$ }
            - has: { field: left, madeFrom: { matches: ends-host } }
      # What is formatted in after one of the site's own addresses.
      - follows: { stopBy: end, kind: call, matches: ends-host }
        inside:
          { kind: tuple, inside: { kind: binary_operator, has: { field: operator, regex: ^%$ } } }
      # A template from the settings, whose author has chosen the host.
      - inside:
          kind: argument_list
          inside:
            has:
              field: function
              all:
                - has: { field: attribute, regex: ^format$ }
                - has:
                    field: object
                    matches: named-constant
                    not: { madeFrom: { kind: string, regex: "[{]" } }
      - follows: { stopBy: end, kind: expression }
        inside:
          kind: list, tuple
          inside:
            kind: argument_list
            inside: { has: { field: function, regex: '^["''][?#]["'']\.join$' } }
      - resolves: [urllib.parse.urlencode, urllib.parse.quote, urllib.parse.quote_plus]
      # As of Django's QueryDict.
      - { kind: call, pattern: $_.urlencode() }
      - resolves: [django.utils.http.urlencode]
  checked-address:
    kind: comparison_operator, call
    any:
      - kind: comparison_operator
        has:
          nthChild: 1
          kind: attribute
          all:
            - has: { field: attribute, regex: ^(netloc|hostname)$ }
            - has:
                field: object
                value:
                  argument:
                    position: 0
                    any:
                      - has: { field: function, resolves: [urllib.parse.urljoin] }
                        argument: { position: 1, keyword: url, pattern: $CHECKED }
                      - pattern: $CHECKED
        not: &identity { regex: '^[^"'']*\bis\b' }
      - pattern: $CHECKED.startswith($_)
        argument: { position: 0, not: { regex: '^\(?["''](/|https?:?/*)["'']' } }
      - matches: matches-pattern
        madeFrom: { matches: regex-text, regex: '://[^/]*\w\\\.[^/]*/' }
      - matches: validated
  # The same check holds for the parsed address, from which the text can be made again.
  checked-parts:
    kind: comparison_operator
    has: { nthChild: 1, any: [{ pattern: $CHECKED.netloc }, { pattern: $CHECKED.hostname }] }
    not: *identity
