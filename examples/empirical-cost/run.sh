#!/bin/sh
# A miss costs three false alarms. The four candidates cost 6, 4, 5 and 2 on the validation data
# (see out/curve.csv), so 0.3 is locked.
set -eu
cd "$(dirname "$0")"
mkdir -p out
export THRESHCLI_LEDGER=.threshcli

threshcli lock validation.csv --minimize total_cost --cost-fp 1 --cost-fn 3 \
    --candidates 0.8,0.6,0.4,0.3 --curve out/curve.csv -o out/threshold.lock
threshcli evaluate test.csv --lock out/threshold.lock
threshcli report --lock out/threshold.lock -o out/report.md
