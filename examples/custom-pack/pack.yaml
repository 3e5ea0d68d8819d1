version: 1
name: team
description: An example of a team's own rules.
profiles:
  # Style must not send a model back for another try.
  analysis: { "*": off, no-pickle-input: error }
