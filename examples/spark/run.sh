#!/bin/sh
# Spark groups the rows by score and label, and threshcli reads the counts.
# Needs Java and the spark extra: pip install '.[spark]'
. "$(dirname "$0")/../start.sh"

python3 group.py .
threshcli lock selection-counts --count count --maximize youden
threshcli evaluate test-counts
threshcli report -o report.md
