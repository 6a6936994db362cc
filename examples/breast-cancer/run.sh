#!/bin/sh
# A whole study on real data. protocol.yaml states the rule, and prepare.py made the files.
set -eu
cd "$(dirname "$0")"
mkdir -p out
export THRESHCLI_LEDGER=.threshcli

threshcli lock validation.csv --protocol protocol.yaml -o out/threshold.lock
threshcli evaluate test.csv --lock out/threshold.lock
threshcli report --lock out/threshold.lock -o out/report.html
threshcli verify --lock out/threshold.lock --recompute
