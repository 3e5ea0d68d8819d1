packages:
  - packages/*
  - rules/*
  - dev/testkit
  - examples
  - bench
onlyBuiltDependencies:
  - esbuild
  - tree-sitter
ignoredBuiltDependencies:
  - "@google/genai"
  - protobufjs
  # It takes minutes to compile, so scripts/isolate.js builds it only when it is needed.
  - isolated-vm
  - tree-sitter-python
