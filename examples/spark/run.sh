#!/bin/sh
# Spark groups the rows by score and label, and threshcli reads the counts.
# Needs Java and the spark extra: pip install '.[spark]'
set -eu
cd "$(dirname "$0")"
mkdir -p out
export THRESHCLI_LEDGER=.threshcli

python3 group.py out
threshcli lock out/validation-counts --count count --maximize youden -o out/threshold.lock
threshcli evaluate out/test-counts --lock out/threshold.lock
threshcli report --lock out/threshold.lock -o out/report.md
