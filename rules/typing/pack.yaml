version: 1
name: typing
description: Missing, outdated and malformed type hints.
module: dist/index.js
profiles:
  analysis: off
