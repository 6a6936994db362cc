title: Malignancy from fine-needle aspirate images
population: Breast masses in the Wisconsin diagnostic data (Wolberg, Street and Mangasarian)
rationale: A missed cancer is far worse than a further biopsy, so sensitivity is guaranteed.

score: risk
label: diagnosis
positive: malignant
probability: true

maximize: specificity
require: sensitivity >= 0.9
guarantee: 0.95

accept:
  - sensitivity >= 0.85
  - specificity >= 0.6

model: model.json
training: training.csv
seal: test.csv
