id: path-traversal
severity: error
inTests: info
metadata: { cwe: 22 }
description: Request data chooses a file's path. It is a note for a segment of a route, which holds no slash.
message: This path is made from $SOURCE, so a request can reach any file.
note: Use send_from_directory or safe_join, or resolve the path and check it with is_relative_to.
options:
  functions:
    default:
      - open
      - io.open
      - codecs.open
      - aiofiles.open
      - os.open
      - os.remove
      - os.unlink
      - os.rmdir
      - os.mkdir
      - os.makedirs
      - os.listdir
      - os.scandir
      - os.rename
      - os.replace
      - shutil.copy
      - shutil.copy2
      - shutil.copyfile
      - shutil.copytree
      - shutil.move
      - shutil.rmtree
      - flask.send_file
      - fastapi.responses.FileResponse
      - starlette.responses.FileResponse
    description: The functions whose first argument is a path.
  safe:
    default: [werkzeug.*.secure_filename, "*.safe_join", os.path.basename, django.utils.text.*]
    description: The functions whose result is safe to pass.
utils:
  # A path that is checked may be the resolved form of the one that is used.
  path:
    any:
      - {
          kind: call,
          has:
            {
              field: function,
              regex: \.(resolve|absolute)$,
              has: { field: object, matches: path },
            },
        }
      - has:
          { field: function, resolves: [str, os.path.realpath, os.path.abspath, os.path.normpath] }
        argument: { position: 0, pattern: $CHECKED }
      - pattern: $CHECKED
  makes-path:
    any:
      - resolves: [pathlib.*Path]
      - pattern: $_ / $_
      - pattern: $_.joinpath($$$)
  # A folder has been put in front, but ".." still leads out of it.
  unresolved:
    # `all` makes this quick test run before `not`.
    all:
      - value:
          any:
            - kind: binary_operator, string
            - has: { field: function, resolves: [os.path.join] }
    not:
      madeFrom:
        kind: attribute, identifier
        regex: \b(resolve|realpath|abspath|normpath)$
  checked-path:
    any:
      - kind: call
        has:
          field: function
          all:
            - has: { field: attribute, regex: ^(startswith|is_relative_to|relative_to)$ }
            - has: { field: object, matches: path, not: { matches: unresolved } }
      - matches: matches-pattern
        madeFrom: { matches: regex-text, regex: '\[\^[^\]]*/' }
      - kind: comparison_operator
        all:
          - has: { nthChild: 1, kind: string, regex: '^["''](\.\./?|/)["'']$' }
          - has: { nthChild: 2, pattern: $CHECKED }
      - kind: comparison_operator
        has:
          has: { field: function, resolves: [os.path.commonpath] }
          argument: { position: 0, has: { nthChild: 2, matches: path } }
  # A function that takes either a file's content or its path asks which it has.
  not-content:
    pattern: isinstance($CHECKED, $_)
    all:
      - argument: { position: 0, not: { madeFrom: { matches: makes-path } } }
      - argument: { position: 1, resolves: [pathlib.*Path, os.PathLike] }
    inside: { stopBy: end, kind: function_definition, regex: \bbytes\b }
  # A parameter that the route fills with text from between two slashes.
  segment:
    all: [{ matches: route-parameter }, { matches: from-address }]
    inside:
      kind: parameters
      not:
        inside:
          follows: { stopBy: end, kind: decorator, regex: ':path\}|<(path|re\w*|\w+\(.*\)):' }
      any:
        - inside: { follows: { stopBy: end, regex: '^[^,]*<(string:)?\w+>' } }
        # FastAPI fills the others from the query, so the route must have a gap for each.
        - not: { has: { nthChild: { position: 2, ofRule: { matches: from-address } } } }
          inside: { follows: { stopBy: end, regex: '^[^,]*\(\s*["''][^,]*\{\w+\}' } }
        - not: { has: { nthChild: { position: 3, ofRule: { matches: from-address } } } }
          inside: { follows: { stopBy: end, regex: '^[^,]*\(\s*["'']([^,]*\{\w+\}){2}' } }
        - not: { has: { nthChild: { position: 4, ofRule: { matches: from-address } } } }
          inside: { follows: { stopBy: end, regex: '^[^,]*\(\s*["'']([^,]*\{\w+\}){3}' } }
  from-address:
    not: { regex: '(?s)^((self|cls|request)\b|(db|session|\w*user)\b.*\bDepends\(|#)' }
  # What is decoded may hold a slash after all.
  decoded-segment:
    kind: call
    any:
      - has: { field: function, resolves: [urllib.parse.unquote*, base64.*decode] }
      - has: { field: function, regex: \.replace$ }
        argument: { position: 1, regex: / }
    madeFrom: { matches: segment }
taint:
  - sources:
      - { matches: request-data, not: { any: [{ matches: segment }, { regex: \.matchdict$ }] } }
      - matches: decoded-segment
    maxSteps: 14
    doubtful: info
    sanitizers: &safe
      - matches: harmless
      - matches: server-data
      - resolves: [$options.safe, io.BytesIO, io.StringIO, open]
      # An extension could lead elsewhere only if a folder had the file's name.
      - {
          kind: interpolation,
          follows: { kind: string_content, regex: '(^|\w)\.$' },
          not: { follows: { follows: { kind: string_start }, regex: ^\.$ } },
        }
      - inside:
          kind: binary_operator
          field: right
          has: { field: left, kind: binary_operator, regex: '\+\s*["'']\.["'']$' }
      # Django takes the folders off an upload's name.
      - { kind: attribute, has: { field: attribute, regex: ^(FILES|temporary_file_path)$ } }
      - kind: attribute
        all:
          - has: { field: attribute, regex: ^(name|stem|suffix)$ }
          - has: { field: object, resolves: [pathlib.*Path()] }
      - { pattern: "$F($_)[1]", has: { has: { field: function, resolves: [os.path.splitext] } } }
    guards: [{ matches: validated }, { matches: checked-path }, { matches: not-content }]
    sinks: &paths
      - has: { field: function, resolves: [$options.functions] }
        argument: { position: 0, keyword: [file, path, src, path_or_file], pattern: $SINK }
      - &served
        resolves: [flask.send_from_directory]
        argument: { position: 0, keyword: directory, pattern: $SINK }
      - has:
          {
            field: function,
            resolves:
              [
                shutil.copy,
                shutil.copy2,
                shutil.copyfile,
                shutil.copytree,
                shutil.move,
                os.rename,
                os.replace,
              ],
          }
        argument: { position: 1, keyword: dst, pattern: $SINK }
      - kind: call
        # A stream's takes a count.
        not: { has: { field: function, regex: read_bytes$ }, argument: { position: 0 } }
        has:
          field: function
          all:
            - has:
                {
                  field: attribute,
                  regex: ^(read_text|read_bytes|write_text|write_bytes|unlink|iterdir)$,
                }
            - has: { field: object, pattern: $SINK }
      - pattern: $SINK.open($$$)
        has:
          field: function
          has:
            field: object
            any: [{ resolves: [pathlib.*Path()] }, { madeFrom: { matches: makes-path } }]
      - pattern: $_.save($SINK)
        has:
          { field: function, has: { field: object, madeFrom: { resolves: [flask.request.files] } } }
  - sources: [{ matches: segment }]
    maxSteps: 14
    doubtful: info
    sanitizers: *safe
    guards: [{ matches: validated }, { matches: checked-path }]
    sinks:
      - resolves: [shutil.rmtree, shutil.copytree, os.listdir, os.scandir]
        argument: { position: 0, keyword: [path, src], pattern: $SINK }
      - *served
      - pattern: $SINK.iterdir()
    message: This folder is made from $SOURCE, so a request can reach the one above with "..".
  - sources: [{ matches: request-data }]
    sanitizers: *safe
    guards: [{ matches: validated }, { matches: checked-path }]
    sinks: *paths
    severity: info
    message: This path is made from $SOURCE, so a request may lead out of the folder.
tests:
  valid:
    - "def load(path):\n    return open(path)"
    - "from flask import request, send_from_directory\nsend_from_directory('files', request.args['name'])"
    - "from flask import request, send_from_directory\nsend_from_directory('files', path=request.args['name'])"
    - "from flask import request\nfrom werkzeug.utils import secure_filename\nopen('files/' + secure_filename(request.args['name']))"
    - "def view(request):\n    path = (BASE / request.GET['name']).resolve()\n    if not path.is_relative_to(BASE):\n        raise Http404\n    return path.read_text()"
    - "def view(request):\n    name = request.GET['name']\n    if '..' in name or '/' in name:\n        raise Http404\n    return open(name)"
    - "def view(request):\n    return open(Report.objects.get(name=request.GET['name']).path)"
    - "@app.get('/{number}')\ndef read(number: int, folder: str = Depends(home)):\n    return open(f'{folder}/{number}')"
    - "class Form(FlaskForm):\n    name = SelectField(choices=NAMES)\nform = Form()\nopen(form.name.data)"
    - "@app.route('/<int:number>')\ndef read(number):\n    return open(f'files/{number}')"
    - "def view(request):\n    return Stream(request.body).read_bytes(2)"
    - "def view(request):\n    return open(name + '.' + request.GET['a']), open(f'{name}.{request.GET[0]}')"
  invalid:
    - "import os\ndef view(request):\n    path = os.path.join(BASE, request.GET['a'])\n    if path.startswith(BASE):\n        return open(path)"
    - "def view(request):\n    path = BASE / request.GET['a']\n    if path.is_relative_to(BASE):\n        return open(path)"
    - "from flask import request, send_from_directory\nsend_from_directory(request.args['name'], path='a')"
    - "import jsonschema\ndef view(request):\n    data = request.data\n    jsonschema.validate(data, SCHEMA)\n    return open(data['name'])"
    - "def view(request):\n    return open(f'.{request.GET[0]}')"
    - "from flask import request, send_file\nsend_file(request.args['name'])"
    - "import pyramid.view\ndef view(request):\n    return open(request.json_body['name'])"
    - "class Form(FlaskForm):\n    name = StringField('Name', [DataRequired()])\nform = Form()\nopen(form.name.data)"
    - "import os\nfrom flask import request\nupload = request.files['a']\nupload.save(os.path.join('files', upload.filename))"
    - "@app.route('/<path:name>')\ndef read(name):\n    return open('files/' + name)"
    - "def view(request):\n    return (BASE / request.GET['name']).read_text()"
    - "from pathlib import Path\ndef read(path: Path):\n    return path.open('rb')\ndef view(request):\n    return read(BASE / request.GET['name'])"
    - "from django.http import FileResponse\ndef download(request, name):\n    return FileResponse(open('files/' + name, 'rb'))"
    - "from fastapi.responses import FileResponse\n@app.get('/file')\nasync def read(name: str):\n    return FileResponse(f'files/{name}')"
    - "from fastapi import Request\ndef read(asked: Request):\n    return open(asked.query_params['name'])"
