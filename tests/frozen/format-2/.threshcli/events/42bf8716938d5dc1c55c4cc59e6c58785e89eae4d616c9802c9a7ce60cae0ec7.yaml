# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
direction: "higher"
tie_rule: "fewest-positives"
rule: {objective: "maximize f1"}
heads:
- score: "score"
  label: "label"
  per: "sex"
  cutoffs:
  - {group: "F", comparator: ">=", threshold: 0.622}
  - {group: "M", comparator: ">=", threshold: 1.081}
options: {confidence: 0.95, interval: "clopper-pearson", per: "sex", resamples: 20}
origin:
  created: "2027-01-04T13:23:23Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["5dd139bda21a82b84d7672d86470498d233b857463bcab30dbb83e697494469d"]
request: "71de016d93ea846382ac3be72bec7b284834c6f04e1556fa8fa03daca16bdfd7"
data:
- path: "selection.csv"
  sha256: "2d0d522b0057cd0889184320c45eea62cc64b07be7df363d2edd3c6a37849b0e"
  content: "39dd9d93691b5a0198a94c618372d03946626b190ac9a4ee2d1f5eedff035f73"
  views: [{score: "score", label: "label", tally: "ba8712292367a31c874f5a7e5a241f3406b4ca4828fae88a3ac2d7b5539e470c", label_order: "1c5e3658efe38f4112e538d4dbeba0d9dae04d48942f545947f55781f43459d1", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label", per: "sex"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "8cfe531497329958517213153949e46ea99e16617e944487f47ab5c01bb3a152"
warnings:
- {code: "small-group", facts: {fewest: 30, group: "F"}}
- {code: "unstable", facts: {metric: "specificity", swing: 0.46153846153846156, group: "F"}}
- {code: "small-group", facts: {fewest: 30, group: "M"}}
- {code: "unstable", facts: {metric: "specificity", swing: 0.588235294117647, group: "M"}}
evidence:
- performance: {counts: {tp: 24, fp: 5, fn: 6, tn: 25}, metrics: {sensitivity: {value: 0.8}, specificity: {value: 0.8333333333333334}, ppv: {value: 0.8275862068965517}, npv: {value: 0.8064516129032258}, fpr: {value: 0.16666666666666666}, fnr: {value: 0.2}, accuracy: {value: 0.8166666666666667}, flag_rate: {value: 0.48333333333333334}, prevalence: {value: 0.5}, balanced_accuracy: {value: 0.8166666666666667}, youden: {value: 0.6333333333333334}, gmean: {value: 0.816496580927726}, corner_distance: {value: 0.2603416558635552}, f1: {value: 0.8135593220338984}, f2: {value: 0.8053691275167785}, jaccard: {value: 0.6857142857142857}, mcc: {value: 0.6336854786668166}, kappa: {value: 0.6333333333333333}, lr_pos: {value: 4.8}, lr_neg: {value: 0.24}, dor: {value: 20.0}, tp: {value: 24.0}, fp: {value: 5.0}, fn: {value: 6.0}, tn: {value: 25.0}, auc: {value: 0.8522222222222222}}}
  searches: [{objective: 0.8484848484848485, tied: [0.622], tied_count: 1, stability: {low: 0.046, high: 0.919, resamples: 20, optimism: 0.026716501145750908, infeasible: 0.0, spread: {edges: [0.0, 0.25, 0.95], counts: [6, 14]}}, group: "F"}, {objective: 0.7692307692307693, tied: [1.081], tied_count: 1, stability: {low: -0.103, high: 1.486, resamples: 20, optimism: 0.03998898448934721, infeasible: 0.0, spread: {edges: [-0.2, 0.2, 0.7, 1.5], counts: [1, 7, 12]}}, group: "M"}]
  subgroups: [{column: "sex", value: "F", small: true, performance: {counts: {tp: 14, fp: 2, fn: 3, tn: 11}, metrics: {sensitivity: {value: 0.8235294117647058}, specificity: {value: 0.8461538461538461}, ppv: {value: 0.875}, npv: {value: 0.7857142857142857}, flag_rate: {value: 0.5333333333333333}, auc: {value: 0.8914027149321267}}}}, {column: "sex", value: "M", small: true, performance: {counts: {tp: 10, fp: 3, fn: 3, tn: 14}, metrics: {sensitivity: {value: 0.7692307692307693}, specificity: {value: 0.8235294117647058}, ppv: {value: 0.7692307692307693}, npv: {value: 0.8235294117647058}, flag_rate: {value: 0.43333333333333335}, auc: {value: 0.8235294117647058}}}}]
  group_histograms: {F: {edges: [-0.15, -0.1, -0.05, 0.0, 0.55, 0.6, 1.05, 1.1, 1.9, 1.95, 2.0, 2.05, 2.2], positives: [0, 0, 0, 3, 0, 4, 0, 4, 0, 0, 0, 6], negatives: [5, 0, 0, 6, 0, 1, 0, 1, 0, 0, 0, 0]}, M: {edges: [-0.8, -0.7, -0.6, -0.5, 0.1, 0.8, 0.9, 1.0, 1.4, 2.3], positives: [0, 0, 0, 2, 1, 0, 0, 3, 7], negatives: [5, 0, 0, 3, 6, 0, 0, 2, 1]}}
  group_profiles: {F: {thresholds: [-0.07, 0.581, 0.622, 1.078, 1.99], tp: [17, 14, 14, 10, 6], fp: [8, 2, 2, 1, 0]}, M: {thresholds: [-0.64, 0.137, 0.91, 1.081, 1.4], tp: [13, 11, 10, 10, 7], fp: [12, 9, 3, 3, 1]}}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQPR96RHS3xSrwrYtE4RSf3woAXHA4sPln16f+uUofJ9ragjRDjgCHRSDcEkJg3gLEIMeETvrfwT/jPSoq6UNLQI=
