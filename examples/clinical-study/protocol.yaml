title: One measurement of the cell nucleus, against its radius
condition: malignancy
label: diagnosis
positive: malignant

# The pilot chooses the marker and its cutoff. The folds repeat both choices.
score_from: [mean_texture, mean_smoothness, mean_concavity, worst_perimeter]
maximize: youden
folds: 10
round: true

# The test: no more than 5 points worse than the simple rule, in either class.
baseline: mean_radius >= 14
accept:
  - diff.sensitivity >= -0.05
  - diff.specificity >= -0.05
