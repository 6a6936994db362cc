# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 0.6866
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
tie_steps: "drop tied thresholds that another dominates, then take the strictest"
rule:
  objective: "maximize sensitivity"
  costs: null
  constraints:
  - "specificity >= 0.8"
procedure:
  maximize: "sensitivity"
  minimize: null
  threshold: null
  bayes: false
  require:
  - "specificity >= 0.8"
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
  score: "marker"
  label: "status"
  positive: "case"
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
models: []
seals: []
training: null
data:
  identity:
    path: "patients-selection.csv"
    sha256: "e7dea207e5cde1ea31e0ba06fe78e2f11f38f7b63d2380cf39a56a72b7b05ee3"
    content: "aae259255c2827ed1443f05c0b3f29ebfe1d4190f935ff3c53725055de4f2866"
    scores: "843043824cc2426bf4fd9e759bc63bc1219566d9b31710470238a78082cc6549"
    ids: null
    label_order: "403e6d0a378c25c0db0b169f7013fcee72e6ab2b99e59e0eb17ac134e285546f"
    label_column: "status"
    positives: 29
    negatives: 41
  reading: {score: "marker", label: "status", positive: "case"}
  format: {}
  rows: 70
  subjects: 70
  repeated: false
  labels:
  - "case"
  - "control"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "84d5411970575d09b08bd202f0b233d1ac1e747ea1c985d97b06a2137f277330"
origin:
  created: "2027-01-04T11:40:19Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "7e833285aaa623e2f022490c959d02d7670c9825be32cdfcca548276d9475081"
  throwaway: false
selection:
  threshold: 0.6866
  comparator: ">="
  counts: {tp: 27, fp: 5, fn: 2, tn: 36}
  metrics:
    sensitivity: {value: 0.9310344827586207, low: null, high: null, method: null}
    specificity: {value: 0.8780487804878049, low: null, high: null, method: null}
    ppv: {value: 0.84375, low: null, high: null, method: null}
    npv: {value: 0.9473684210526315, low: null, high: null, method: null}
    fpr: {value: 0.12195121951219512, low: null, high: null, method: null}
    fnr: {value: 0.06896551724137931, low: null, high: null, method: null}
    accuracy: {value: 0.9, low: null, high: null, method: null}
    flag_rate: {value: 0.45714285714285713, low: null, high: null, method: null}
    prevalence: {value: 0.4142857142857143, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.9045416316232128, low: null, high: null, method: null}
    youden: {value: 0.8090832632464255, low: null, high: null, method: null}
    gmean: {value: 0.9041535777611573, low: null, high: null, method: null}
    corner_distance: {value: 0.1401011866790663, low: null, high: null, method: null}
    f1: {value: 0.8852459016393442, low: null, high: null, method: null}
    f2: {value: 0.9121621621621622, low: null, high: null, method: null}
    jaccard: {value: 0.7941176470588235, low: null, high: null, method: null}
    mcc: {value: 0.8000504194859365, low: null, high: null, method: null}
    kappa: {value: 0.7970173985086992, low: null, high: null, method: null}
    lr_pos: {value: 7.63448275862069, low: null, high: null, method: null}
    lr_neg: {value: 0.07854406130268199, low: null, high: null, method: null}
    dor: {value: 97.2, low: null, high: null, method: null}
    tp: {value: 27.0, low: null, high: null, method: null}
    fp: {value: 5.0, low: null, high: null, method: null}
    fn: {value: 2.0, low: null, high: null, method: null}
    tn: {value: 36.0, low: null, high: null, method: null}
    auc: {value: 0.928511354079058, low: null, high: null, method: null}
  objective: 0.9310344827586207
  tied: [0.4402, 0.4862, 0.4929, 0.6866]
  tied_count: 4
  guaranteed: []
  stability:
    low: 0.6866
    high: 1.097
    resamples: 1000
    optimism: 0.01996551724137933
    infeasible: 0.0
    spread:
      edges: [0.68, 0.7, 0.72, 0.74, 0.76, 0.78, 0.8, 0.82, 0.84, 0.86, 0.88, 0.9, 0.92, 0.94, 0.96, 0.98,
        1.0, 1.02, 1.04, 1.06, 1.08, 1.1, 1.12, 1.14, 1.16, 1.18, 1.2, 1.22, 1.24, 1.26, 1.28]
      counts: [554, 0, 0, 0, 245, 0, 0, 0, 0, 0, 0, 0, 0, 89, 59, 0, 0, 0, 0, 0, 36, 13, 0, 0, 2, 1, 0,
        0, 0, 1]
  cross_validation: null
  warnings:
  - code: "few-cases"
    message: "The data hold 29 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
  - code: "thin-constraint"
    message: "specificity >= 0.8 rests on 41 subjects. One more error would take it from 0.878 to 0.854,
      which still meets it."
  histogram:
    edges: [-2.4, -2.2, -2.0, -1.8, -1.6, -1.4, -1.2, -1.0, -0.8, -0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6,
      0.8, 1.0, 1.2, 1.4, 1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8, 4.0]
    positives: [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 2, 2, 4, 1, 2, 4, 1, 5, 0, 1, 0, 1, 3, 0,
      0, 0, 1]
    negatives: [1, 0, 1, 2, 1, 3, 2, 3, 1, 1, 2, 5, 3, 8, 3, 0, 1, 2, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0]
  profile:
    thresholds: [-2.11, -1.8, -1.691, -1.54, -1.35, -1.287, -1.243, -1.15, -1.072, -1.034, -0.94, -0.8599,
      -0.8539, -0.76, -0.6, -0.44, -0.28, -0.207, -0.181, -0.149, -0.087, -0.0359, -0.009, 0.054, 0.105,
      0.143, 0.187, 0.24, 0.291, 0.3089, 0.318, 0.334, 0.358, 0.384, 0.417, 0.463, 0.4896, 0.59, 0.6866,
      0.723, 0.85, 0.952, 0.967, 1.002, 1.048, 1.083, 1.0985, 1.14, 1.188, 1.238, 1.3, 1.369, 1.454, 1.56,
      1.637, 1.676, 1.735, 1.777, 1.794, 1.9, 2.0029, 2.008, 2.034, 2.06, 2.31, 2.72, 3.0, 3.118, 3.1269,
      3.52]
    tp: [29, 29, 29, 29, 29, 29, 29, 29, 29, 29, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 28, 27,
      27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 26, 25, 24, 24, 23, 23, 23, 22, 21,
      20, 19, 18, 18, 17, 16, 15, 14, 13, 12, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    fp: [40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 19,
      18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 5, 5, 5, 5, 4, 4, 3, 2, 2, 2, 2, 2, 2, 1, 1,
      1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQFmnB87b34y3y8dtryOuQeWHCeoNTHg+lTw9BPYE45mhpIhvOgzKodh9C57HNGLtABiEF/9twrvcz/k/hA6RJAQ=
