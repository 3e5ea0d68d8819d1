#!/usr/bin/env bash
# A PostgreSQL server, which the tests of eval fixtures reach through the sandbox's broker.
exec bash "$(dirname "$0")/../conda-part.sh" postgres postgresql initdb postgres
