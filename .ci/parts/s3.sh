#!/usr/bin/env bash
# SeaweedFS, an S3-compatible server, for the tests of the store of uploads and artifacts.
set -euo pipefail

parts="$PWD/.cache/parts"
[ -x "$parts/bin/weed" ] && exit 0
prefix="$parts/s3"
rm -rf "$prefix"
micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge seaweedfs
mkdir -p "$parts/bin"
ln -sf "$prefix/bin/weed" "$parts/bin/"
