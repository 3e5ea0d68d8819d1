#!/usr/bin/env bash
# A Valkey server, which speaks Redis's protocol, for the tests of the job queue.
set -euo pipefail

parts="$PWD/.cache/parts"
[ -x "$parts/bin/valkey-server" ] && exit 0
prefix="$parts/valkey"
rm -rf "$prefix"
micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge valkey-server
mkdir -p "$parts/bin"
ln -sf "$prefix/bin/valkey-server" "$parts/bin/"
