#!/usr/bin/env bash
# A Python that an ordinary user can start and setpriv to become one, for the containment tests;
# bubblewrap, a peer in the benchmarks.
set -euo pipefail

missing=()
[ -x /usr/bin/python3 ] || missing+=(python3)
[ -x /usr/bin/setpriv ] || missing+=(util-linux)
command -v bwrap >/dev/null || missing+=(bubblewrap)
[ ${#missing[@]} -eq 0 ] && exit 0
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
