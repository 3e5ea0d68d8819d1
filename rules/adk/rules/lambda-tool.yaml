id: lambda-tool
severity: error
message: A lambda is named `<lambda>`, which the model's API refuses as a tool's name.
note: Define the tool with `def`, with annotations and a docstring.
rule:
  kind: lambda
  any:
    - inside:
        kind: list
        inside:
          kind: keyword_argument
          has: { field: name, regex: ^tools$ }
          inside: { matches: adk-arguments }
    - nthChild: 1
      inside:
        kind: argument_list
        follows: { resolves: ["google.adk.*FunctionTool"] }
utils:
  adk-arguments:
    kind: argument_list
    follows: { resolves: ["google.adk.*"] }
tests:
  valid:
    - "from google.adk import Agent\nAgent(name='a', tools=[search], instruction=lambda _: 'Hi')"
    - "Workshop(tools=[lambda: 1])"
  invalid:
    - "from google.adk import Agent\nAgent(name='a', tools=[lambda city: city])"
    - "from google.adk.tools import FunctionTool\nFunctionTool(lambda city: city)"
