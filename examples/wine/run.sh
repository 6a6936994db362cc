#!/bin/sh
# Usage: run.sh winequality-white.csv
# You supply the file: it is the white half of the Wine Quality data (Cortez, Cerdeira, Almeida,
# Matos and Reis, 2009) in the UCI Machine Learning Repository.
#
# Low sulfur dioxide is to predict a quality above 5. The cutoff is a mean of that same file, so
# this shows the mechanics of an outside cutoff and is not a held-out result.
set -eu
data=$(realpath "${1:?give the path of winequality-white.csv}")
. "$(dirname "$0")/../start.sh"

threshcli lock --threshold 141.83 --direction lower --strict \
    --score 'total sulfur dioxide' --label quality --positive-if '>5' \
    --rationale 'The cutoff is a mean of the test file itself, so this is not a held-out result.'
threshcli evaluate "$data"
threshcli report -o report.md
