#!/bin/sh
# A missed case costs 800 and a false alarm 200, so probabilities are cut at 0.2. That takes no
# selection data. The test set costs 1200 in all, or 150 a subject.
set -eu
cd "$(dirname "$0")"
mkdir -p out
export THRESHCLI_LEDGER=.threshcli

threshcli lock --bayes --cost-fp 200 --cost-fn 800 -o out/threshold.lock
threshcli evaluate test.csv --lock out/threshold.lock
threshcli report --lock out/threshold.lock -o out/report.md
