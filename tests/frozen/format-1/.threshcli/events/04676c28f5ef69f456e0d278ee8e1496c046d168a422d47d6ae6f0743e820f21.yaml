# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "select"
request: "250b29927c63737a6e19132decfe18ff8efc0124a5c44febd538a1f2e2f491ff"
rule:
  objective: "maximize f1"
  costs: null
  constraints: []
procedure:
  maximize: "f1"
  minimize: null
  threshold: null
  bayes: false
  require: []
  guarantee: null
  cost_fp: null
  cost_fn: null
  prevalence: null
  direction: "higher"
  strict: false
  tie: "fewest-positives"
  candidates: []
  step: null
  midpoint: false
  method: "empirical"
  resamples: 0
  seed: 0
  score: "score"
  label: "label"
  positive: null
  positive_if: null
  id: null
  no_id: false
  count: null
  by: []
  fold: null
  time: null
  missing: "refuse"
  probability: false
  accept: []
  accept_on: "bound"
  confidence: 0.95
  interval: null
  model_id: []
  title: null
  rationale: null
  population: null
data:
  identity:
    path: "plain.csv"
    sha256: "690219dc835dc3ed3d9d5cf7b58b3b99326c1075b13f5d4f7e37244f0e37fc68"
    content: "e688886ad087502440baf01f1301eca66dee26149cc39567ab4700bced9868a0"
    scores: "b2d53a495f361ec46a73ff813d533bc8db7ad191a8d71114ce4f20eac5647452"
    ids: null
    label_order: "33d2c2f8964eaf292a29fd034553cf8b62ede8c2c3fca8cb80fd9b10deba22d1"
    label_column: "label"
    positives: 41
    negatives: 49
  reading: {score: "score", label: "label"}
  format: {}
  rows: 90
  subjects: 90
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "b79cc4b425c7b7d9c01d491a1180b714202e3e2e84553d53f0d0396820feead7"
  throwaway: false
selection:
  threshold: 0.439
  comparator: ">="
  counts: {tp: 36, fp: 16, fn: 5, tn: 33}
  metrics:
    sensitivity: {value: 0.8780487804878049, low: null, high: null, method: null}
    specificity: {value: 0.673469387755102, low: null, high: null, method: null}
    ppv: {value: 0.6923076923076923, low: null, high: null, method: null}
    npv: {value: 0.868421052631579, low: null, high: null, method: null}
    fpr: {value: 0.32653061224489793, low: null, high: null, method: null}
    fnr: {value: 0.12195121951219512, low: null, high: null, method: null}
    accuracy: {value: 0.7666666666666667, low: null, high: null, method: null}
    flag_rate: {value: 0.5777777777777777, low: null, high: null, method: null}
    prevalence: {value: 0.45555555555555555, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.7757590841214534, low: null, high: null, method: null}
    youden: {value: 0.5515181682429069, low: null, high: null, method: null}
    gmean: {value: 0.7689856790696663, low: null, high: null, method: null}
    corner_distance: {value: 0.34856038310964066, low: null, high: null, method: null}
    f1: {value: 0.7741935483870968, low: null, high: null, method: null}
    f2: {value: 0.8333333333333334, low: null, high: null, method: null}
    jaccard: {value: 0.631578947368421, low: null, high: null, method: null}
    mcc: {value: 0.5561043879435327, low: null, high: null, method: null}
    kappa: {value: 0.5396980029225523, low: null, high: null, method: null}
    lr_pos: {value: 2.6890243902439024, low: null, high: null, method: null}
    lr_neg: {value: 0.18107908351810792, low: null, high: null, method: null}
    dor: {value: 14.85, low: null, high: null, method: null}
    tp: {value: 36.0, low: null, high: null, method: null}
    fp: {value: 16.0, low: null, high: null, method: null}
    fn: {value: 5.0, low: null, high: null, method: null}
    tn: {value: 33.0, low: null, high: null, method: null}
    auc: {value: 0.8282727725236436, low: null, high: null, method: null}
  objective: 0.7741935483870968
  tied: [0.439]
  tied_count: 1
  guaranteed: []
  stability: null
  cross_validation: null
  warnings: []
  histogram:
    edges: [-3.4, -3.2, -3.0, -2.8, -2.6, -2.4, -2.2, -2.0, -1.8, -1.6, -1.4, -1.2, -1.0, -0.8, -0.6,
      -0.4, -0.2, 0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.2, 1.4, 1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.0, 3.2,
      3.4, 3.6]
    positives: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 4, 3, 5, 0, 4, 2, 3, 2, 3, 1,
      0, 4, 2, 1, 1, 1]
    negatives: [1, 0, 0, 1, 0, 1, 1, 0, 0, 1, 0, 2, 1, 4, 2, 5, 3, 6, 3, 4, 1, 2, 1, 7, 0, 0, 2, 1, 0,
      0, 0, 0, 0, 0, 0]
  profile: null
infeasible: null
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQLsLXpn1TmtKBNVH3XM4O1ARgT5g938BldnRCODSu4GP6QPxNidp+zaEEWnwRsvThcpFQsmNNzd22zGxVEpbegY=
