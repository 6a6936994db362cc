#!/bin/sh
# A miss costs three false alarms. The four candidates cost 6, 4, 5 and 2 on the selection data
# (see curve.csv), so 0.3 is locked.
. "$(dirname "$0")/../start.sh"

threshcli lock selection.csv --minimize total_cost --cost-fp 1 --cost-fn 3 \
    --candidates 0.8,0.6,0.4,0.3 --curve curve.csv
threshcli evaluate test.csv
threshcli report -o report.md
