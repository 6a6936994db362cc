#!/bin/sh
# A whole study on real data. protocol.yaml states the rule, and prepare.py made the files.
. "$(dirname "$0")/../start.sh"

threshcli lock selection.csv --protocol protocol.yaml
threshcli evaluate test.csv || unless_in_ci
threshcli report -o report.html
threshcli verify --recompute
