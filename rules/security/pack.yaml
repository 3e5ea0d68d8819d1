version: 1
name: security
description: What unreviewed analysis code may not do, and the common security faults of a project.
module: dist/index.js
options:
  strict:
    default: false
    description: In `analysis`, also refuse all reading and writing of files, and every getattr.
profiles:
  analysis:
    "*": off
    forbidden-*: on
    no-output: on
  project:
    forbidden-*: off
    no-output: off
    assert-used: off
