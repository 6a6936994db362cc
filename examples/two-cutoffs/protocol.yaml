title: Ruling fast progression of diabetes in and out
condition: fast progression
score: predicted
label: progression
positive_if: '>140'

per: sex
rule_out: sensitivity >= 0.9
rule_in: specificity >= 0.9
round: true

accept:
  - rule_out.sensitivity >= 0.75
  - rule_in.specificity >= 0.7
training: training.csv
