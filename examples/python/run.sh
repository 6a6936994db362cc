#!/bin/sh
# A whole study from Python. Needs scikit-learn.
. "$(dirname "$0")/../start.sh"

python3 study.py
