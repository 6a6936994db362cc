# yaml-language-server: $schema=schema.json
# Test a cutoff that someone else chose. No selection data are needed.
threshold: 0.5
# Set this to true if a score equal to the cutoff counts as negative.
strict: false
rationale: Say here where the cutoff was published, and on which subjects it was chosen.
accept:
  - sensitivity >= 0.5
  - specificity >= 0.5
