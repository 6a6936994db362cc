#!/bin/sh
# A missed case costs 800 and a false alarm 200, so probabilities are cut at 0.2. That takes no
# selection data. The test set costs 1200 in all, or 150 a subject.
. "$(dirname "$0")/../start.sh"

threshcli lock --bayes --cost-fp 200 --cost-fn 800
threshcli evaluate test.csv
threshcli report -o report.md
