id: shell-injection
severity: error
inTests: info
metadata: { cwe: 78 }
codes:
  ruff:
    - S601
    - S602
    - S603
    - S604
    - S605
    - S606
    - paramiko-call
    - subprocess-popen-with-shell-equals-true
    - subprocess-without-shell-equals-true
    - call-with-shell-equals-true
    - start-process-with-a-shell
    - start-process-with-no-shell
  bandit:
    - B601
    - paramiko_calls
    - B602
    - subprocess_popen_with_shell_equals_true
    - B603
    - subprocess_without_shell_equals_true
    - B604
    - any_other_function_with_shell_equals_true
    - B605
    - start_process_with_a_shell
    - B606
    - start_process_with_no_shell
description: A shell runs a command made from outside data or a parameter. It is a note for the command line, and for any other value.
message: A shell runs a command made from $SOURCE.
note: Give subprocess.run a list of arguments and no shell, or wrap each value in shlex.quote.
options:
  functions:
    default:
      - os.system
      - os.popen
      - subprocess.getoutput
      - subprocess.getstatusoutput
      - asyncio.create_subprocess_shell
    description: The functions that always use a shell.
utils:
  command:
    argument: { position: 0, keyword: [args, cmd, command], pattern: $SINK }
  starts-program:
    has: { field: function, resolves: [subprocess.*, os.exec*, os.posix_spawn*, os.startfile] }
    not: { has: { field: function, regex: (CompletedProcess|Error|Expired|list2cmdline)$ } }
  sequence: { kind: "list, tuple" }
  shell-words:
    matches: sequence
    all:
      - has: { nthChild: 1, kind: string, regex: '["''/](ba|z|da)?sh["'']$' }
      - has: { nthChild: 2, kind: string, regex: '^["'']-\w*c["'']$' }
      - has: { nthChild: 3, pattern: $SINK }
  script:
    any:
      - has: { field: function, resolves: [$options.functions] }
        matches: command
      - all: [{ matches: starts-program }, { matches: command }]
        argument: { keyword: shell, value: { regex: ^(True|1)$ } }
      - matches: starts-program
        argument:
          position: 0
          keyword: args
          value: { matches: shell-words }
  # A function that is not known may use its `shell` in another way.
  likely-script:
    matches: command
    any:
      - argument: { keyword: shell, value: { kind: "true" } }
      - has: { field: function, has: { field: attribute, regex: ^exec_command$ } }
        inside:
          { stopBy: end, kind: module, has: { stopBy: end, resolves: [paramiko, paramiko.*] } }
  program:
    any:
      - value: { matches: sequence, has: { nthChild: 1, pattern: $SINK } }
      - { pattern: $SINK, not: { madeFrom: { kind: list } } }
  quoted:
    any: [{ matches: harmless }, { resolves: [shlex.quote, shlex.join, pipes.quote] }]
  own-path:
    any:
      - resolves: [sys.executable, sys.prefix]
      - { kind: identifier, regex: ^__file__$ }
      - has: { field: function, resolves: [pathlib.Path] }
        argument: { position: 0, regex: '^(__file__|["''][^"'']*["''])$' }
        not: { argument: { position: 1 } }
  # A parameter that is named as a command is meant to hold one.
  whole-command:
    inside: { kind: parameters }
    regex: (?i)^(\w*(cmd|command)(_?(line|str|string))?|(\w+_)?script)\b
  # A parameter that is declared as a number or a choice, or that its function formats as one.
  number:
    inside: { kind: parameters }
    any:
      - has: { field: type, regex: '^((int|float|bool)( \| None)?$|(\w+\.)?Literal\[)' }
      - kind: identifier
        pattern: $NUMBER
        inside:
          inside:
            has:
              field: body
              all:
                - has:
                    stopBy: end
                    matches: formats-numbers
                    has:
                      field: right
                      any: [{ pattern: $NUMBER }, { kind: tuple, has: { pattern: $NUMBER } }]
                # The function neither converts it nor asks what it is.
                - not:
                    has:
                      stopBy: end
                      any:
                        - { kind: assignment, has: { field: left, pattern: $NUMBER } }
                        - pattern: isinstance($NUMBER, $_)
  # So is one that values are filled into, as in `action % path`.
  template:
    kind: identifier
    all: [{ madeFrom: { inside: { kind: parameters } } }, { not: { madeFrom: { kind: string } } }]
    any:
      - inside: { field: left, kind: binary_operator, has: { field: operator, regex: ^%$ } }
      - inside: { field: object, kind: attribute, has: { field: attribute, regex: ^format$ } }
  # The caller who writes the command may have allowed for the values.
  fills-template:
    argument:
      position: 0
      keyword: [args, cmd, command]
      value:
        any:
          - has: { field: left, matches: template }
          - has: { field: function, has: { field: object, matches: template } }
  # Only on Windows does the shell read the later items, where `start` and the like need one.
  fixed-program:
    argument:
      position: 0
      keyword: args
      value:
        kind: list, tuple
        has: { nthChild: 1, kind: string, regex: '^["''][\w.-]+["'']$' }
        not: { has: { kind: string, regex: '(?i)^["''](-\w*c|/[ck]|-command)["'']$' } }
    not: { argument: { position: 0, keyword: args, value: { not: { kind: "list, tuple" } } } }
taint:
  - sources: [{ matches: outside-input }]
    sanitizers: &safe [{ matches: quoted }, { matches: server-data }]
    guards: [{ matches: validated }]
    maxSteps: 20
    sinks:
      - matches: script
      - matches: likely-script
      # Whatever function is given such a list is most likely there to run it.
      - argument: { position: 0, value: { matches: shell-words } }
        kind: call
  # The program has chosen whom to ask, so only a direct use of the answer counts.
  - sources: [{ matches: remote-data }]
    sanitizers: *safe
    guards: [{ matches: validated }]
    maxSteps: 8
    sinks: [{ matches: script }, { matches: likely-script }]
  - sources: [{ matches: tool-parameter }]
    sanitizers: [{ matches: quoted }, { matches: file-content }, { matches: whole-command }]
    guards: [{ matches: validated }]
    maxSteps: 8
    sinks: [{ matches: script, not: { matches: fixed-program } }]
  - unknown: true
    sanitizers:
      - matches: quoted
      - matches: own-path
      - matches: indirect
      - matches: named-constant
      - matches: whole-command
      - matches: command-line
      - matches: number
    guards: [{ matches: validated }]
    maxSteps: 8
    sinks:
      - matches: script
        not:
          any: [{ matches: fills-template }, { matches: fixed-program }, { matches: in-library }]
  - sources: [{ matches: caller-data }]
    sanitizers:
      - matches: quoted
      - matches: file-content
      - matches: whole-command
      - matches: command-line
      - matches: own-field
      - matches: number
      - matches: template
    guards: [{ matches: validated }]
    maxSteps: 3
    # A command that is passed on whole is what the caller asked to run.
    sinks:
      - any: [{ matches: script }, { matches: likely-script }]
        argument: { position: 0, keyword: [args, cmd, command], madeFrom: { kind: string } }
        not: { matches: fixed-program }
      - all: [{ matches: script }, { matches: fills-template }]
    severity: warning
  - unknown: true
    sanitizers: [{ matches: quoted }, { matches: own-path }]
    guards: [{ matches: validated }]
    sinks: [{ matches: script }, { matches: likely-script }]
    severity: info
  - sources: [{ matches: request-data }]
    sanitizers: [{ matches: quoted }, { matches: server-data }, { kind: "string, binary_operator" }]
    guards: [{ matches: validated }]
    maxSteps: 14
    doubtful: info
    sinks: &programs
      - matches: starts-program
        argument: { position: 0, keyword: args, matches: program }
      - has: { field: function, resolves: [os.spawn*] }
        argument: { position: 1, keyword: file, pattern: $SINK }
    severity: warning
    message: &program The program to run comes from $SOURCE.
    note: &choose Choose the program from a fixed list.
  # Whoever types a program's name could as well run it.
  - sources: [{ matches: outside-input }, { resolves: [sys.argv] }]
    sanitizers:
      - matches: quoted
      - matches: server-data
      - kind: string, binary_operator
      # The program's own path.
      - { pattern: "$_[0]", has: { field: value, resolves: [sys.argv] } }
    guards: [{ matches: validated }]
    sinks: *programs
    severity: info
    message: *program
    note: *choose
tests:
  valid:
    - "import subprocess\nsubprocess.run(['ls', folder])"
    - "import subprocess\ncommand = ['ls']\ncommand.append(input())\nsubprocess.run(command)"
    - "import os\nflags = '-l'\nos.system('ls ' + flags)"
    - "import os, shlex\ndef show(name):\n    name = shlex.quote(name)\n    os.system(f'cat {name}')"
    - "import os\ndef wait(n):\n    os.system('sleep %d' % int(n))"
    - "import os\ncommand = input()\ncommand = 'ls'\nos.system(command)"
    - "import os\ndef _run(command):\n    os.system(command)\n_run('ls')"
    - "import subprocess, sys\nsubprocess.run([sys.argv[0], '--again'])"
    - "import subprocess, sys\nsubprocess.CompletedProcess(sys.argv[1:], 0)"
    - "import os, pathlib, sys\npath = pathlib.Path('a.py')\nos.system(f'{sys.executable} {path}')"
  invalid:
    - code: "import os\ndef show(name):\n    command = 'cat '\n    command += name\n    os.system(command)"
      message: the parameter name
      lines: [5]
    - code: "import subprocess as sp\nfrom flask import request\nhost = request.args.get('host')\nsp.run(f'ping {host}', shell=True)"
      message: (line 3)
    - "import subprocess\nsubprocess.run(['bash', '-c', 'echo ' + text])"
    - "import os\nparts = ['ls']\nparts.append(name)\nos.system(' '.join(parts))"
    - "import paramiko\nclient.exec_command('rm ' + name)"
    - { code: "import subprocess, sys\nsubprocess.run(sys.argv[1:])", message: program to run }
    - { code: "import os\nos.spawnl(os.P_WAIT, input())", message: program to run }
    - { code: "import os\nos.spawnv(os.P_WAIT, input(), args=['a'])", message: program to run }
    - { code: "import os\nos.startfile(input())", message: program to run }
