# yaml-language-server: $schema=schema.json
# No more than 5 points less sensitive than the standard of care, and more specific.
# Only the test data need the baseline's column.
maximize: specificity
require: sensitivity >= 0.9
baseline: bmi >= 30
accept:
  - diff.sensitivity >= -0.05
  - diff.specificity > 0
