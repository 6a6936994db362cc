# yaml-language-server: $schema=schema.json
# Screening: miss few cases, with at most a 5% risk of falling short in the population.
# It takes at least 29 positives. Size the test set with `threshcli plan`.
maximize: specificity
require: sensitivity >= 0.9
guarantee: 0.95
# The test passes only if the whole interval clears the mark, so set it below what you expect.
accept: sensitivity >= 0.8
