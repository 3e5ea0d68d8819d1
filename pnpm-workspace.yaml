packages:
  - packages/*
  - rules/*
  - dev/testkit
  - examples
  - bench
onlyBuiltDependencies:
  - esbuild
  - tree-sitter
# isolated-vm takes minutes to compile, so scripts/ builds it only when it is needed.
ignoredBuiltDependencies:
  - isolated-vm
  - tree-sitter-python
