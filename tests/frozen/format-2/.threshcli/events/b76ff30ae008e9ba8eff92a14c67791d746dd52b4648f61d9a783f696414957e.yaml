# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
direction: "higher"
tie_rule: "fewest-positives"
rule: {objective: "maximize youden"}
heads:
- name: "a"
  score: "p_a"
  label: "a"
  cutoffs: [{comparator: ">=", threshold: 1.156}]
- name: "b"
  score: "p_b"
  label: "b"
  cutoffs: [{comparator: ">=", threshold: 1.304}]
options:
  confidence: 0.95
  interval: "clopper-pearson"
  heads: ["a", "b"]
  resamples: 20
  score: "p_{head}"
  label: "{head}"
origin:
  created: "2027-01-04T13:23:24Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["709899de2d12a03f9133f9b371f73ae3fafa5a0e45850d58cf5865bc993d7560"]
request: "2b12614181d6be39c179635c71698f618e5a3c27c7da80dbded32f1935503e57"
data:
- path: "heads-selection.csv"
  sha256: "03d2963990ef88f83965d4e1cc064186b352269a8323100ca3b8edb3cd233b55"
  content: "111a34be5f6ddc08bc95175e54142991031b113a9ae3d78e8b8443598ff37409"
  views: [{score: "p_a", label: "a", tally: "64ae60c1ccc5812f9478f9c76b5f2833fb36be10c674ff3539bafd8e5b33b13c", label_order: "d0487d4fdf66170bc8f1092f15d9f8315ba82dab1754d31cc8bd1baa7b8a32e7", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}, {score: "p_b", label: "b", tally: "3290ca6ee91297b3fb0c5126ad7cd33263cd0e6639e7a887781c5de6fdbaf506", label_order: "510cf18594fe49c80d144e9e8003972eb0217998aa461b3523ea3cf753824472", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "p_a", label: "a", head: "a"}, {score: "p_b", label: "b", head: "b"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "ec543bf3fba901c08de1fb1c8164835fc60e0aa7b69b536321ce4dfee0d1ec4d"
warnings:
- {code: "unstable", facts: {metric: "sensitivity", swing: 0.33333333333333337, head: "a"}}
- {code: "unstable", facts: {metric: "sensitivity", swing: 0.8, head: "b"}}
evidence:
- performance: {counts: {tp: 22, fp: 3, fn: 8, tn: 27}, metrics: {sensitivity: {value: 0.7333333333333333}, specificity: {value: 0.9}, ppv: {value: 0.88}, npv: {value: 0.7714285714285715}, fpr: {value: 0.1}, fnr: {value: 0.26666666666666666}, accuracy: {value: 0.8166666666666667}, flag_rate: {value: 0.4166666666666667}, prevalence: {value: 0.5}, balanced_accuracy: {value: 0.8166666666666667}, youden: {value: 0.6333333333333333}, gmean: {value: 0.812403840463596}, corner_distance: {value: 0.2848001248439177}, f1: {value: 0.8}, f2: {value: 0.7586206896551724}, jaccard: {value: 0.6666666666666666}, mcc: {value: 0.6423172335936725}, kappa: {value: 0.6333333333333333}, lr_pos: {value: 7.333333333333333}, lr_neg: {value: 0.2962962962962963}, dor: {value: 24.75}, tp: {value: 22.0}, fp: {value: 3.0}, fn: {value: 8.0}, tn: {value: 27.0}, auc: {value: 0.8644444444444445}}}
  searches: [{objective: 0.6333333333333333, tied: [0.71, 0.768, 1.156], tied_count: 3, stability: {low: 0.71, high: 1.671, resamples: 20, optimism: 0.036666666666666674, infeasible: 0.0, spread: {edges: [0.7, 0.95, 1.0, 1.05, 1.7], counts: [11, 0, 0, 9]}}}]
  histogram: {edges: [-1.0, -0.9, -0.8, -0.7, -0.6, -0.3, 0.0, 0.2, 0.5, 1.1, 1.5, 1.8, 2.1, 2.2, 2.6], positives: [0, 0, 0, 0, 1, 1, 2, 1, 3, 5, 4, 5, 0, 8], negatives: [5, 0, 0, 0, 4, 4, 5, 4, 5, 0, 2, 1, 0, 0]}
  profile: {thresholds: [-0.78, -0.3, -0.012, 0.188, 0.497, 1.112, 1.156, 1.48, 1.82, 2.14], tp: [30, 29, 28, 26, 25, 22, 22, 17, 13, 8], fp: [25, 21, 17, 12, 8, 3, 3, 3, 1, 0]}
- performance: {counts: {tp: 20, fp: 11, fn: 10, tn: 19}, metrics: {sensitivity: {value: 0.6666666666666666}, specificity: {value: 0.6333333333333333}, ppv: {value: 0.6451612903225806}, npv: {value: 0.6551724137931034}, fpr: {value: 0.36666666666666664}, fnr: {value: 0.3333333333333333}, accuracy: {value: 0.65}, flag_rate: {value: 0.5166666666666667}, prevalence: {value: 0.5}, balanced_accuracy: {value: 0.6499999999999999}, youden: {value: 0.3}, gmean: {value: 0.6497862896539309}, corner_distance: {value: 0.4955356249106168}, f1: {value: 0.6557377049180327}, f2: {value: 0.6622516556291391}, jaccard: {value: 0.4878048780487805}, mcc: {value: 0.30016680568428156}, kappa: {value: 0.3}, lr_pos: {value: 1.8181818181818181}, lr_neg: {value: 0.5263157894736842}, dor: {value: 3.4545454545454546}, tp: {value: 20.0}, fp: {value: 11.0}, fn: {value: 10.0}, tn: {value: 19.0}, auc: {value: 0.715}}}
  searches: [{objective: 0.3, tied: [0.439, 0.792, 0.945, 1.304], tied_count: 4, stability: {low: 0.255, high: 2.684, resamples: 20, optimism: 0.10666666666666669, infeasible: 0.0, spread: {edges: [0.2, 0.5, 0.9, 1.2, 1.4, 1.6, 1.8, 2.1, 2.7], counts: [4, 4, 1, 5, 0, 0, 2, 4]}}}]
  histogram: {edges: [-0.4, -0.3, -0.2, 0.4, 0.8, 1.1, 1.3, 1.5, 1.8, 2.1, 2.6, 2.8], positives: [0, 0, 2, 3, 3, 2, 3, 5, 2, 3, 7], negatives: [5, 0, 5, 3, 3, 3, 2, 4, 3, 2, 0]}
  profile: {thresholds: [-0.27, 0.41, 0.84, 1.095, 1.2995, 1.304, 1.509, 1.821, 2.079, 2.61], tp: [30, 28, 25, 22, 20, 20, 17, 12, 10, 7], fp: [25, 20, 17, 14, 11, 11, 9, 5, 2, 0]}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQDTkHKjSDVArBU8MTRANWjQ2nN71Y6P3IK5f7xZCI7C+gyW1jeaHR9GME4Uu2gMJ5aO1ecoz0FCLlKqMhcq/Ag8=
