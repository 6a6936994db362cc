# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 3.0
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {objective: "maximize youden"}
heads: [{score: "grade", label: "label", levels: ["low", "mid", "high"]}]
options:
  confidence: 0.95
  interval: "clopper-pearson"
  resamples: 20
  score: "grade"
  positive: ["sick"]
  levels: ["low", "mid", "high"]
origin:
  created: "2027-01-04T13:23:30Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["79053e470a4da31ff5720e5bece77667136e2cbeb2e48cc19654e2e87478f3a7"]
request: "9417f11fc8838f3a2d7a245dc90a68426320b9b19eabadbd748abbf3d4ae621b"
data:
- path: "early.csv"
  sha256: "17216dbc26c0a599b6a1b2a43ac15a22cbcd3e0b7689db46a01acb399cf46b3e"
  content: "7eee2975b4acc39d875e4c46934581521ad3d79df12e35747ee79ae5b8b38d34"
  views: [{score: "grade", label: "label", tally: "94acbb9e385dc644530112e8b637059cb38626047369809e7499698e9fa98994", label_order: "198bb039c0ae3b56988d5360265964b8e9ab6df8d733336478d6617a23352faa", positives: 82, negatives: 78, positive_labels: ["sick"], negative_labels: ["well"]}]
  reading: {pairs: [{score: "grade", label: "label", levels: ["low", "mid", "high"]}], id: "id", positive: ["sick"]}
  rows: 160
  subjects: 160
  ids: "310816b97947d15bb5ba4e3c21fafa4dd0ac171ca20fecee14e08f0c412a0687"
  sketch: "20/FLGA"
  cohort: "east"
  joined: {path: "early-labels.csv", sha256: "bd3a7ec7273f165ce174b0ebdb4fe9d61f19dec56c2708e763abe2a7003dfd1b"}
overlaps: ["e931ce08d34d03c5b0432ad6539b30ef4d2df6f25add717bbb61605cdfcd4881"]
warnings:
- {code: "shared-numbers", facts: {cohort: "east", file: "early.csv", shared: 159, other: "later.csv", more: 0}}
- {code: "unstable", facts: {metric: "specificity", swing: 0.5128205128205128}}
evidence:
- performance: {counts: {tp: 43, fp: 0, fn: 39, tn: 78}, metrics: {sensitivity: {value: 0.524390243902439}, specificity: {value: 1.0}, ppv: {value: 1.0}, npv: {value: 0.6666666666666666}, fpr: {value: 0.0}, fnr: {value: 0.47560975609756095}, accuracy: {value: 0.75625}, flag_rate: {value: 0.26875}, prevalence: {value: 0.5125}, balanced_accuracy: {value: 0.7621951219512195}, youden: {value: 0.524390243902439}, gmean: {value: 0.7241479433806597}, corner_distance: {value: 0.47560975609756095}, f1: {value: 0.688}, f2: {value: 0.5795148247978437}, jaccard: {value: 0.524390243902439}, mcc: {value: 0.5912643198561531}, kappa: {value: 0.5180722891566265}, lr_pos: {value: .inf}, lr_neg: {value: 0.47560975609756095}, dor: {value: .inf}, tp: {value: 43.0}, fp: {value: 0.0}, fn: {value: 39.0}, tn: {value: 78.0}, auc: {value: 0.8780487804878049}}}
  searches: [{objective: 0.524390243902439, tied: [3.0], tied_count: 1, stability: {low: 2.0, high: 3.0, resamples: 20, optimism: 0.02148217636022512, infeasible: 0.0, spread: {edges: [2.0, 2.05, 2.1, 2.15, 2.2, 2.25, 2.3, 2.35, 2.4, 2.45, 2.5, 2.55, 2.6, 2.65, 2.7, 2.75, 2.8, 2.85, 2.9, 2.95, 3.0], counts: [6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 14]}}}]
  histogram: {edges: [1.0, 2.0, 3.0, 4.0], positives: [0, 39, 43], negatives: [38, 40, 0]}
  profile: {thresholds: [1.5, 2.5, 3.0], tp: [82, 43, 43], fp: [40, 0, 0]}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQI/P3a1CBvWjiBKeDT3N9zDE0TNXI5LiP0QDCFT+5HuuOhupsLAWaPri4BPIVR/kEPeev7+CkoiIe4+WwWR0twI=
