# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "select"
request: "f545ef9d530b6c920e5580cef61a21bf1e8f5591724e9b26b4f12d8d6605f364"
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
origin:
  created: "2027-01-04T12:47:05Z"
  signer: "maintainers"
  version: "0.1.0"
  parents: []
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
  objective: 0.7619047619047619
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
  profile: null
infeasible: null
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghcItjlA9sQMuf5ex3tryrZxMC4gAX/RDhGO1VrmLqwwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQEu7qTL26h2wV+L2nbp3NrJaSeOM3QdStNu027udUWgkUS2ixfVBMXULedjzItB+5AIjl3EQwbju6N/6mQMoAwI=
