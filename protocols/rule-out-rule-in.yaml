# yaml-language-server: $schema=schema.json
# Two cutoffs. Those between them are undecided, and need another test.
rule_out: sensitivity >= 0.95
rule_in: specificity >= 0.95
accept:
  - rule_out.npv >= 0.9
  - rule_in.ppv >= 0.7
  - undecided_rate <= 0.5
