#!/bin/sh
# A choice of marker on a small pilot, then non-inferiority to a simple rule. Needs scikit-learn.
. "$(dirname "$0")/../start.sh"

python3 prepare.py
threshcli lock pilot.csv --protocol protocol.yaml
# The new marker is not shown to be as specific: exit 7. That result stands, and is reported.
threshcli evaluate test.csv || [ $? -eq 7 ]
threshcli report --data test.csv -o paper.docx --figures figures --tables tables
