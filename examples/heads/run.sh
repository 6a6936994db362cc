#!/bin/sh
# Three outputs of one model: one lock, one look and one verdict. Needs scikit-learn.
. "$(dirname "$0")/../start.sh"

python3 prepare.py
threshcli lock selection.csv --heads even,prime,looped --score 'p_{head}' --label '{head}' \
    --maximize f1 --accept 'recall>=0.75' --accept 'prime.precision>=0.8' --training training.csv
threshcli evaluate test.csv || unless_in_ci
threshcli report -o report.html
threshcli apply --python -o rule.py
