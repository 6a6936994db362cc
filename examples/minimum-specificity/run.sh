#!/bin/sh
# The most sensitivity with a specificity of 0.8 or more is at 0.68. On the test set specificity is
# 0.75: that is sampling variation, not a failure, and evaluate says so.
set -eu
cd "$(dirname "$0")"
mkdir -p out
export THRESHCLI_LEDGER=.threshcli

threshcli lock validation.csv --maximize sensitivity --require 'specificity>=0.8' \
    -o out/threshold.lock
threshcli evaluate test.csv --lock out/threshold.lock
threshcli report --lock out/threshold.lock -o out/report.md
