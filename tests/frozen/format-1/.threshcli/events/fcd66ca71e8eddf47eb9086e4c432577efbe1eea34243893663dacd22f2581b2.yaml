# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "select"
request: "f2172427da83d9a2d66e79dd83b344e9306c2e3fd8654b949aa6b13286bf28ed"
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
  resamples: null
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
  missing: "drop"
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
    path: "validation.csv"
    sha256: "91f278e5e9fa80f807d5fcdb4aa7685822f1498e034b3d8aebbedb4a73d02a25"
    content: "270ce588d6ef10250a099193304d3099e32f753c865972f1c93545988e325a3c"
    scores: "1e5d98ccbecd4d53c4f552c28d11a98411f3dad333b155f10fd1c17e06fe9db0"
    ids: "234097b701475fe5dee385817d4939ad96488642b1fd2d46f6dd976e7c1e412c"
    label_order: "cf24dc5c1be68eda73fca228d91ef2c8de92433d67b4b570d49087aeb84e3bdf"
    label_column: "label"
    positives: 27
    negatives: 53
  reading: {score: "score", label: "label", id: "id", drop_missing: true}
  format: {}
  rows: 80
  subjects: 80
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 1, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents: []
  throwaway: false
selection:
  threshold: 0.6452
  comparator: ">="
  counts: {tp: 20, fp: 6, fn: 7, tn: 47}
  metrics:
    sensitivity: {value: 0.7407407407407407, low: null, high: null, method: null}
    specificity: {value: 0.8867924528301887, low: null, high: null, method: null}
    ppv: {value: 0.7692307692307693, low: null, high: null, method: null}
    npv: {value: 0.8703703703703703, low: null, high: null, method: null}
    fpr: {value: 0.11320754716981132, low: null, high: null, method: null}
    fnr: {value: 0.25925925925925924, low: null, high: null, method: null}
    accuracy: {value: 0.8375, low: null, high: null, method: null}
    flag_rate: {value: 0.325, low: null, high: null, method: null}
    prevalence: {value: 0.3375, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.8137665967854647, low: null, high: null, method: null}
    youden: {value: 0.6275331935709294, low: null, high: null, method: null}
    gmean: {value: 0.8104833732981401, low: null, high: null, method: null}
    corner_distance: {value: 0.2828980598163672, low: null, high: null, method: null}
    f1: {value: 0.7547169811320755, low: null, high: null, method: null}
    f2: {value: 0.746268656716418, low: null, high: null, method: null}
    jaccard: {value: 0.6060606060606061, low: null, high: null, method: null}
    mcc: {value: 0.6335384327296245, low: null, high: null, method: null}
    kappa: {value: 0.6332863187588152, low: null, high: null, method: null}
    lr_pos: {value: 6.54320987654321, low: null, high: null, method: null}
    lr_neg: {value: 0.2923561859732072, low: null, high: null, method: null}
    dor: {value: 22.38095238095238, low: null, high: null, method: null}
    tp: {value: 20.0, low: null, high: null, method: null}
    fp: {value: 6.0, low: null, high: null, method: null}
    fn: {value: 7.0, low: null, high: null, method: null}
    tn: {value: 47.0, low: null, high: null, method: null}
    auc: {value: 0.8825995807127882, low: null, high: null, method: null}
  objective: 0.6275331935709294
  tied: [0.6452]
  tied_count: 1
  guaranteed: []
  stability:
    low: 0.2956
    high: 0.7688
    resamples: 1000
    optimism: 0.06044793850454228
    infeasible: 0.0
    spread:
      edges: [0.26, 0.28, 0.3, 0.32, 0.34, 0.36, 0.38, 0.4, 0.42, 0.44, 0.46, 0.48, 0.5, 0.52, 0.54, 0.56,
        0.58, 0.6, 0.62, 0.64, 0.66, 0.68, 0.7, 0.72, 0.74, 0.76, 0.78, 0.8, 0.82, 0.84, 0.86]
      counts: [17, 19, 0, 1, 0, 0, 0, 0, 72, 0, 205, 0, 0, 194, 0, 0, 0, 0, 0, 183, 0, 110, 80, 0, 0,
        103, 0, 6, 5, 5]
  cross_validation: null
  warnings:
  - code: "few-cases"
    message: "The data hold 27 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
  - code: "unstable"
    message: "Over the range of thresholds that resamples chose, specificity moves by 36 points. More
      selection data would steady it."
  histogram:
    edges: [0.0, 0.02, 0.04, 0.06, 0.08, 0.1, 0.12, 0.14, 0.16, 0.18, 0.2, 0.22, 0.24, 0.26, 0.28, 0.3,
      0.32, 0.34, 0.36, 0.38, 0.4, 0.42, 0.44, 0.46, 0.48, 0.5, 0.52, 0.54, 0.56, 0.58, 0.6, 0.62, 0.64,
      0.66, 0.68, 0.7, 0.72, 0.74, 0.76, 0.78, 0.8, 0.82, 0.84, 0.86, 0.88, 0.9, 0.92, 0.94, 0.96, 0.98,
      1.0]
    positives: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0,
      0, 0, 0, 1, 0, 1, 1, 0, 0, 2, 0, 1, 1, 2, 0, 3, 2, 4, 0, 1, 1]
    negatives: [2, 5, 4, 2, 3, 0, 0, 1, 1, 4, 2, 2, 1, 2, 2, 0, 2, 3, 1, 1, 1, 0, 2, 2, 0, 2, 1, 0, 1,
      0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0]
  profile: null
infeasible: null
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQKSTk8HfAN4POVI9Hq4qHdv2twLj69q6MxauyQ0HHoEaH2727NSGMLDOM92gm1XnHNMSrOtQyyGJzq5mRB2kvAE=
