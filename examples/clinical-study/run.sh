#!/bin/sh
# A choice of marker on a small pilot, then non-inferiority to a simple rule. Needs scikit-learn.
. "$(dirname "$0")/../start.sh"

python3 prepare.py
threshcli lock pilot.csv --protocol protocol.yaml
threshcli evaluate test.csv || unless_in_ci
threshcli report --data test.csv -o paper.docx --figures figures --tables tables
