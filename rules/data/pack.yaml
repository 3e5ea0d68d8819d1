version: 1
name: data
description: What cannot work with the given tables and the real interpreter, and pandas' traps.
module: dist/index.js
profiles:
  analysis:
    # The security pack refuses these, installed or not.
    missing-module: { options: { ignore: [requests, telnetlib] } }
