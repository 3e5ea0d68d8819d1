#!/usr/bin/env bash
# A Valkey server, which speaks Redis's protocol, for the tests of the job queue.
exec bash "$(dirname "$0")/../conda-part.sh" valkey valkey-server valkey-server
