#!/bin/sh
# A cutoff that rules out and one that rules in, for each sex, in one lock. Needs scikit-learn.
. "$(dirname "$0")/../start.sh"

python3 prepare.py
threshcli lock selection.csv --protocol protocol.yaml
threshcli evaluate test.csv || unless_in_ci
threshcli report --data test.csv -o report.html
threshcli apply --sql
