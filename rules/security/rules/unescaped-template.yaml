id: unescaped-template
severity: warning
inTests: "off"
metadata: { cwe: 79 }
codes:
  ruff: [S701, S702, jinja2-autoescape-false, mako-templates]
  bandit: [B701, jinja2_autoescape_false, B702, use_of_mako_templates]
description: A template engine that does not escape. It is a note unless the file deals with HTML, and either serves the web or turns escaping off.
message: $F puts values into HTML unescaped.
note: >-
  Pass autoescape=jinja2.select_autoescape() to Jinja, or default_filters=["h"] to Mako.
utils:
  # The file names another format, and no markup.
  writes-plain-text:
    kind: module
    regex: (?i)\.(rst|md|txt|py|ya?ml|sql|tex|toml|ini|cfg|conf|sh)\b|prompt|sphinx
    not:
      has:
        stopBy: end
        kind: identifier, string_content
        regex: (?i)html|xml|svg
        not: { regex: 'https?://\S+\.html|\.\. \w+::', all: [{ not: { regex: <\w+ } }] }
  unescaped:
    kind: call
    inside: { stopBy: end, kind: module, not: { matches: writes-plain-text } }
    has:
      field: function
      pattern: $F
      resolves: [jinja2.Environment, jinja2.environment.Environment, mako.template.Template]
    not:
      has:
        field: arguments
        has:
          regex: ^(\*\*|(autoescape|default_filters)\s*=)
          not: { regex: ^autoescape\s*=\s*False$ }
  writes-html:
    inside: { stopBy: end, kind: module, regex: '(?i)html|</\w+>' }
    # Other delimiters are for a format that has braces of its own, such as LaTeX.
    not: { argument: { keyword: block_start_string } }
    any:
      - argument: { keyword: autoescape, kind: "false" }
      - inside:
          stopBy: end
          kind: module
          has: { resolves: [flask, flask.*, fastapi*, starlette.*, aiohttp.web, django.http*] }
          # Its templates may be of Markdown, which escaping would spoil.
          not: { has: { resolves: [markdown, markdown_it.*, mistune] } }
taint:
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, all: [{ matches: unescaped }, { matches: writes-html }] }]
  - sources: [{ pattern: $_ }]
    sinks: [{ pattern: $SINK, matches: unescaped }]
    severity: info
tests:
  valid:
    - "import jinja2\njinja2.Environment(autoescape=jinja2.select_autoescape())"
    - "import jinja2\njinja2.Environment(loader=loader).get_template('notes.md')"
    - "import jinja2\njinja2.Environment().get_template('a.cfg')\nHELP = 'https://example.org/a.html'"
  invalid:
    - "from jinja2 import Environment\nEnvironment(loader=loader)"
    - "import jinja2\njinja2.Environment(autoescape=False)"
    - "from mako.template import Template\nTemplate(page)"
