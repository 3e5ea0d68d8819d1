#!/usr/bin/env bash
# SeaweedFS, an S3-compatible server, for the tests of the store of uploads and artifacts.
exec bash "$(dirname "$0")/../conda-part.sh" s3 seaweedfs weed
