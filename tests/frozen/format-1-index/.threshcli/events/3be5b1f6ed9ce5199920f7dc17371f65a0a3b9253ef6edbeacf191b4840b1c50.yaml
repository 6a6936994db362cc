# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 0.68
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
tie_steps: "drop tied thresholds that another dominates, then take the strictest"
rule:
  objective: "maximize youden"
  costs: null
  constraints: []
procedure:
  maximize: "youden"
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
  accept:
  - "auc_small_sample >= 0.6"
  accept_on: "bound"
  confidence: 0.95
  interval: null
  model_id: []
  title: null
  rationale: null
  population: null
models: []
seals: []
training: null
data:
  identity:
    path: "selection.parquet"
    sha256: "63c1fdb0ab639db9a8d1904745a7b5407ed6fd490a21af35d4e4925c8649c4fb"
    content: "6999e73c4d4e3b6c109eed77e53c52bddfebbfa15327231f880a9c53fee7987e"
    scores: "be908c918027cf667e47563773c8d45f84a57291998f4946c97bfc410abe4c63"
    ids: null
    label_order: ""
    label_column: "label"
    positives: 16
    negatives: 24
  reading: {score: "score", label: "label"}
  format: {}
  rows: 40
  subjects: 40
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "60610f6a515b5ef3d9aa4b73d3f2730167a5b3b661cb60610163d80f206dcaf7"
origin:
  created: "2027-01-04T12:47:06Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "e82c2725ddbc1b83a09b859a48cca6c0430338afd99c1986638dcfa0e25ddeeb"
  throwaway: false
selection:
  threshold: 0.68
  comparator: ">="
  counts: {tp: 16, fp: 10, fn: 0, tn: 14}
  metrics:
    sensitivity: {value: 1.0, low: null, high: null, method: null}
    specificity: {value: 0.5833333333333334, low: null, high: null, method: null}
    ppv: {value: 0.6153846153846154, low: null, high: null, method: null}
    npv: {value: 1.0, low: null, high: null, method: null}
    fpr: {value: 0.4166666666666667, low: null, high: null, method: null}
    fnr: {value: 0.0, low: null, high: null, method: null}
    accuracy: {value: 0.75, low: null, high: null, method: null}
    flag_rate: {value: 0.65, low: null, high: null, method: null}
    prevalence: {value: 0.4, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.7916666666666667, low: null, high: null, method: null}
    youden: {value: 0.5833333333333333, low: null, high: null, method: null}
    gmean: {value: 0.7637626158259734, low: null, high: null, method: null}
    corner_distance: {value: 0.4166666666666667, low: null, high: null, method: null}
    f1: {value: 0.7619047619047619, low: null, high: null, method: null}
    f2: {value: 0.8888888888888888, low: null, high: null, method: null}
    jaccard: {value: 0.6153846153846154, low: null, high: null, method: null}
    mcc: {value: 0.599144689515278, low: null, high: null, method: null}
    kappa: {value: 0.5283018867924528, low: null, high: null, method: null}
    lr_pos: {value: 2.4, low: null, high: null, method: null}
    lr_neg: {value: 0.0, low: null, high: null, method: null}
    dor: {value: .inf, low: null, high: null, method: null}
    tp: {value: 16.0, low: null, high: null, method: null}
    fp: {value: 10.0, low: null, high: null, method: null}
    fn: {value: 0.0, low: null, high: null, method: null}
    tn: {value: 14.0, low: null, high: null, method: null}
    auc: {value: 0.8515625, low: null, high: null, method: null}
  objective: 0.5833333333333333
  tied: [0.68]
  tied_count: 1
  guaranteed: []
  stability: null
  cross_validation: null
  warnings:
  - code: "few-cases"
    message: "The data hold 16 positive subjects and 24 negative subjects. With under 30 in a class, the
      figures that rest on it are very uncertain."
  histogram:
    edges: [-2.4, -2.2, -2.0, -1.8, -1.6, -1.4, -1.2, -1.0, -0.8, -0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6,
      0.8, 1.0, 1.2, 1.4, 1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8, 4.0, 4.2]
    positives: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 0, 2, 1, 1, 0, 0, 1, 0, 3, 0, 1, 1,
      1, 0, 0, 1]
    negatives: [1, 0, 0, 0, 0, 2, 0, 0, 1, 1, 1, 1, 2, 3, 1, 2, 1, 0, 2, 2, 1, 3, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0]
  profile:
    thresholds: [-1.75, -1.273, -0.94, -0.56, -0.41, -0.16, 0.023, 0.0505, 0.16, 0.296, 0.343, 0.393,
      0.53, 0.657, 0.68, 0.688, 0.744, 0.804, 0.823, 0.88, 1.12, 1.3175, 1.329, 1.4, 1.51, 1.574, 1.66,
      1.74, 1.772, 1.812, 1.89, 2.18, 2.53, 2.67, 2.732, 2.89, 3.17, 3.43, 3.76]
    tp: [16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 15, 15, 14, 13, 12, 12, 12, 12, 10,
      10, 9, 9, 9, 8, 8, 8, 8, 7, 6, 5, 4, 3, 2, 1]
    fp: [23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 10, 10, 9, 9, 9, 9, 8, 7, 6, 6, 5, 5,
      4, 3, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghcItjlA9sQMuf5ex3tryrZxMC4gAX/RDhGO1VrmLqwwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQAWIEbU2bpaIxVS9ksMQ2MXM75PvNnYVK+cqdPo04AH2ZCsFobusvTznxfWjhmpnArF7aPgtljm/pMAcq3ETbQw=
