# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: .inf
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
tie_steps: "drop tied thresholds that another dominates, then take the strictest"
rule:
  objective: "maximize accuracy"
  costs: null
  constraints: []
procedure:
  maximize: "accuracy"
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
  resamples: null
  seed: 0
  score: "score"
  label: "label"
  positive: null
  positive_if: null
  id: null
  no_id: false
  count: "n"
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
models: []
seals: []
training: null
data:
  identity:
    path: "counts.csv"
    sha256: "ec4264fd22823adee4db816f7d509532778fe050ebcba0497d50a969c36f7632"
    content: "ace739d7ad63aca2b374b48b9abd37f1293e5635d9e54b6bf707625be5b6a8ea"
    scores: "516d26c7eb7db3556aea70a8550ceb071ee254d4f51b2bc03c0a77f3e61ae1c8"
    ids: null
    label_order: ""
    label_column: "label"
    positives: 28
    negatives: 5000000040
  reading: {score: "score", label: "label", count: "n"}
  format: {}
  rows: 4
  subjects: 5000000068
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "4f1a628619aa7b609ac461baf725112037cb23b3403d86f5f72a455f0a8d7b87"
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "734768c623d79cbfc20c5880ccb1ad484d295eebcad9cf15554e4443909f0192"
  throwaway: false
selection:
  threshold: .inf
  comparator: ">="
  counts: {tp: 0, fp: 0, fn: 28, tn: 5000000040}
  metrics:
    sensitivity: {value: 0.0, low: null, high: null, method: null}
    specificity: {value: 1.0, low: null, high: null, method: null}
    ppv: {value: null, low: null, high: null, method: null}
    npv: {value: 0.9999999944000001, low: null, high: null, method: null}
    fpr: {value: 0.0, low: null, high: null, method: null}
    fnr: {value: 1.0, low: null, high: null, method: null}
    accuracy: {value: 0.9999999944000001, low: null, high: null, method: null}
    flag_rate: {value: 0.0, low: null, high: null, method: null}
    prevalence: {value: 5.599999923840001e-09, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.5, low: null, high: null, method: null}
    youden: {value: 0.0, low: null, high: null, method: null}
    gmean: {value: 0.0, low: null, high: null, method: null}
    corner_distance: {value: 1.0, low: null, high: null, method: null}
    f1: {value: 0.0, low: null, high: null, method: null}
    f2: {value: 0.0, low: null, high: null, method: null}
    jaccard: {value: 0.0, low: null, high: null, method: null}
    mcc: {value: null, low: null, high: null, method: null}
    kappa: {value: 0.0, low: null, high: null, method: null}
    lr_pos: {value: null, low: null, high: null, method: null}
    lr_neg: {value: 1.0, low: null, high: null, method: null}
    dor: {value: null, low: null, high: null, method: null}
    tp: {value: 0.0, low: null, high: null, method: null}
    fp: {value: 0.0, low: null, high: null, method: null}
    fn: {value: 28.0, low: null, high: null, method: null}
    tn: {value: 5000000040.0, low: null, high: null, method: null}
    auc: {value: 0.9464285674285715, low: null, high: null, method: null}
  objective: 0.9999999944000001
  tied: [.inf]
  tied_count: 1
  guaranteed: []
  stability:
    low: .inf
    high: .inf
    resamples: 1000
    optimism: 1.7200000201889054e-11
    infeasible: 0.0
    spread:
      edges: [0.7, 0.75]
      counts: [5]
  cross_validation: null
  warnings:
  - code: "few-cases"
    message: "The data hold 28 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
  - code: "flags-nobody"
    message: "The threshold flags nobody in these data."
  histogram:
    edges: [0.0, 0.5, 1.0]
    positives: [3, 25]
    negatives: [5000000000, 40]
  profile:
    thresholds: [0.45]
    tp: [25]
    fp: [40]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQKq2VK0RcaCBGpW2KM1uuaT+/fZf+hgG8PPN0iopABaOSfPJENJaouaplsbjkghzupiGEbB+WwbxyvAj08ZcpwI=
