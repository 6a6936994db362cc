# yaml-language-server: $schema=schema.json
# A cutoff for each group, so that each has the same chance of a case being found.
# To give the cutoffs instead, write: threshold: {F: 16, M: 34}
per: sex
maximize: specificity
require: sensitivity >= 0.9
accept: each.sensitivity >= 0.75
