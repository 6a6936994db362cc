#!/bin/sh
# The most sensitivity with a specificity of 0.8 or more is at 0.68. On the test set specificity is
# 0.75: that is sampling variation, not a failure, and evaluate says so.
. "$(dirname "$0")/../start.sh"

threshcli lock selection.csv --maximize sensitivity --require 'specificity>=0.8'
threshcli evaluate test.csv
threshcli report -o report.md
