#!/usr/bin/env bash
# The current long-term-support release of Node, on which `npm run test:lts` runs the tests.
set -euo pipefail

major=26
prefix="$PWD/.cache/parts/node-lts"
[[ $("$prefix/bin/node" --version 2>/dev/null) == v$major.* ]] && exit 0
rm -rf "$prefix"
micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "nodejs=$major"
