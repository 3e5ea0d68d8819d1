packages:
  - packages/*
  - rules/*
  - dev/testkit
  - examples
  - bench
# Installs the isolated-vm of later Nodes too, which come built, so one install serves every Node.
nodeVersion: 26.10.0
onlyBuiltDependencies:
  - esbuild
  - tree-sitter
ignoredBuiltDependencies:
  - "@google/genai"
  - protobufjs
  # It takes minutes to compile, so scripts/isolate.js builds it only when it is needed.
  - isolated-vm
  - tree-sitter-python
