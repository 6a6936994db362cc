# yaml-language-server: $schema=schema.json
# Screening: miss few cases, and be 95% sure that this holds beyond the selection data.
# It takes at least 29 positives. Size the test set with `threshcli plan`.
maximize: specificity
require: sensitivity >= 0.9
guarantee: 0.95
# The test passes only if the whole interval clears the mark, so set it below what you expect.
accept: sensitivity >= 0.8
