# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.58
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {objective: "maximize youden"}
heads: [{score: "score", label: "label"}]
options:
  confidence: 0.95
  interval: "clopper-pearson"
  resamples: 20
  cluster: "clinic"
  time: "day"
  positive: ["sick"]
  missing: "drop"
  probability: true
origin:
  created: "2027-01-04T13:23:29Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["21bc6cd39372ebc958e75eb72b10ed8122902e861e1b80a298013c27a3f566a3"]
request: "bf561557dac2f924cf75b88078db1fc56e008fac215a9dc1f5063f32e04d9589"
data:
- path: "early.csv"
  sha256: "17216dbc26c0a599b6a1b2a43ac15a22cbcd3e0b7689db46a01acb399cf46b3e"
  content: "e931ce08d34d03c5b0432ad6539b30ef4d2df6f25add717bbb61605cdfcd4881"
  views: [{score: "score", label: "label", tally: "7bb89edb09c10cb94adc43104dcc2027a8c9206d97128582084b01dbc0e67892", label_order: "272daf6972290368efc369e664fe4e2d23791a7ef5f088f44aad6f617a76db5c", positives: 82, negatives: 77, positive_labels: ["sick"], negative_labels: ["well"], excluded: {negatives: 1}}]
  reading: {pairs: [{score: "score", label: "label", probability: true}], id: "id", time: "day", cluster: "clinic", positive: ["sick"], drop_missing: true}
  rows: 159
  subjects: 159
  repeated: true
  clusters: 80
  ids: "15b654865a7a573ba9f481438fe524c620194039fbd3527f25da13783cd98ca8"
  cohort: "east"
  joined: {path: "early-labels.csv", sha256: "bd3a7ec7273f165ce174b0ebdb4fe9d61f19dec56c2708e763abe2a7003dfd1b"}
  period: {kind: "date", earliest: 1609459200.0, latest: 1611792000.0}
warnings:
- {code: "unstable", facts: {metric: "specificity", swing: 0.2987012987012987}}
evidence:
- performance: {counts: {tp: 54, fp: 8, fn: 28, tn: 69}, metrics: {sensitivity: {value: 0.6585365853658537}, specificity: {value: 0.8961038961038961}, ppv: {value: 0.8709677419354839}, npv: {value: 0.711340206185567}, fpr: {value: 0.1038961038961039}, fnr: {value: 0.34146341463414637}, accuracy: {value: 0.7735849056603774}, flag_rate: {value: 0.389937106918239}, prevalence: {value: 0.5157232704402516}, balanced_accuracy: {value: 0.7773202407348749}, youden: {value: 0.5546404814697498}, gmean: {value: 0.7681908616179298}, corner_distance: {value: 0.35691968835916155}, f1: {value: 0.75}, f2: {value: 0.6923076923076923}, jaccard: {value: 0.6}, mcc: {value: 0.5683058689733212}, kappa: {value: 0.5502828409805154}, lr_pos: {value: 6.338414634146342}, lr_neg: {value: 0.38105337575114884}, dor: {value: 16.633928571428573}, tp: {value: 54.0}, fp: {value: 8.0}, fn: {value: 28.0}, tn: {value: 69.0}, auc: {value: 0.8583306936965474}}}
  searches: [{objective: 0.5546404814697498, tied: [0.58], tied_count: 1, stability: {low: 0.42, high: 0.61, resamples: 20, optimism: 0.03629820046266319, infeasible: 0.0, spread: {edges: [0.42, 0.44, 0.46, 0.48, 0.51, 0.55, 0.61], counts: [1, 2, 0, 1, 2, 14]}}}]
  histogram: {edges: [0.08, 0.1, 0.16, 0.18, 0.24, 0.28, 0.32, 0.36, 0.38, 0.4, 0.42, 0.44, 0.46, 0.48, 0.52, 0.56, 0.58, 0.6, 0.62, 0.64, 0.68, 0.72, 0.76, 0.8, 0.86, 0.92], positives: [0, 0, 0, 0, 2, 1, 3, 1, 4, 0, 2, 3, 4, 4, 4, 0, 5, 5, 5, 4, 5, 9, 6, 5, 10], negatives: [5, 8, 0, 7, 6, 6, 4, 4, 3, 6, 3, 4, 2, 3, 8, 0, 2, 1, 1, 2, 0, 1, 0, 1, 0]}
  profile: {thresholds: [0.09, 0.175, 0.235, 0.32, 0.355, 0.395, 0.415, 0.455, 0.475, 0.52, 0.565, 0.58, 0.595, 0.615, 0.64, 0.675, 0.715, 0.755], tp: [82, 82, 82, 79, 76, 71, 71, 66, 62, 58, 54, 54, 49, 44, 39, 35, 30, 21], fp: [72, 64, 57, 45, 41, 34, 28, 21, 19, 16, 8, 8, 6, 5, 4, 2, 2, 1]}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQG9zAhUGo1Knb0Q0Tol+0KWk8PiN5U2wkZ3ZXgomq30rD1P8H88cBXLWq0q6Kdxqt/pl0rp+BHYi+eq6KRf7yw0=
