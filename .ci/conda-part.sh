#!/usr/bin/env bash
# conda-part.sh NAME PACKAGE PROGRAM... installs a conda-forge package once, and links its programs.
set -euo pipefail

parts="$PWD/.cache/parts"
prefix="$parts/$1"
package=$2
shift 2
# The last link is made last, so it shows that an earlier install finished.
[ -x "$parts/bin/${!#}" ] && exit 0
rm -rf "$prefix"
micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$package"
mkdir -p "$parts/bin"
for program; do ln -sf "$prefix/bin/$program" "$parts/bin/"; done
