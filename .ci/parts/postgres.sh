#!/usr/bin/env bash
# A PostgreSQL server, which the tests of eval fixtures reach through the sandbox's broker.
set -euo pipefail

parts="$PWD/.cache/parts"
[ -x "$parts/bin/postgres" ] && exit 0
prefix="$parts/postgres"
rm -rf "$prefix"
micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge postgresql
mkdir -p "$parts/bin"
ln -sf "$prefix/bin/initdb" "$prefix/bin/postgres" "$parts/bin/"
