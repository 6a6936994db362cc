# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 0.8969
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
    path: "waiting-selection.csv"
    sha256: "8183a5526dc0c303a6376a891b3ff5470fcf5652f208a75ab5f8d16de1c8bc1c"
    content: "e633e8d7ce7aaf2c7568c55df887195b4036e2b671f72cc4c5e635f75510e3c5"
    scores: "8fd813114ed9f0a6c0b2f4acafb6988a810ba9781a552b0145e5eb4e899d98f4"
    ids: "440b4b1c49a14e9818ab5badd32e4354048ccfd44819aafd53e09dd5f5931227"
    label_order: "39977e4c3026ca62b1b3f556c9ae4334396acdd539d78b5efc983e4f1a0802d5"
    label_column: "label"
    positives: 33
    negatives: 37
  reading: {score: "score", label: "label", id: "id"}
  format: {}
  rows: 70
  subjects: 70
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "961e00382c58504dbb02a643e62c6612060d0874d7d6faf443acba9de8b4a22b"
origin:
  created: "2027-01-04T11:40:20Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "5acc32199dc1dee2a595fecc443612cdcea023794ee0f112ea0834161e7ea119"
  throwaway: false
selection:
  threshold: 0.8969
  comparator: ">="
  counts: {tp: 30, fp: 3, fn: 3, tn: 34}
  metrics:
    sensitivity: {value: 0.9090909090909091, low: null, high: null, method: null}
    specificity: {value: 0.918918918918919, low: null, high: null, method: null}
    ppv: {value: 0.9090909090909091, low: null, high: null, method: null}
    npv: {value: 0.918918918918919, low: null, high: null, method: null}
    fpr: {value: 0.08108108108108109, low: null, high: null, method: null}
    fnr: {value: 0.09090909090909091, low: null, high: null, method: null}
    accuracy: {value: 0.9142857142857143, low: null, high: null, method: null}
    flag_rate: {value: 0.4714285714285714, low: null, high: null, method: null}
    prevalence: {value: 0.4714285714285714, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.914004914004914, low: null, high: null, method: null}
    youden: {value: 0.828009828009828, low: null, high: null, method: null}
    gmean: {value: 0.9139917042188268, low: null, high: null, method: null}
    corner_distance: {value: 0.1218138108721429, low: null, high: null, method: null}
    f1: {value: 0.9090909090909091, low: null, high: null, method: null}
    f2: {value: 0.9090909090909091, low: null, high: null, method: null}
    jaccard: {value: 0.8333333333333334, low: null, high: null, method: null}
    mcc: {value: 0.828009828009828, low: null, high: null, method: null}
    kappa: {value: 0.828009828009828, low: null, high: null, method: null}
    lr_pos: {value: 11.212121212121213, low: null, high: null, method: null}
    lr_neg: {value: 0.09893048128342247, low: null, high: null, method: null}
    dor: {value: 113.33333333333333, low: null, high: null, method: null}
    tp: {value: 30.0, low: null, high: null, method: null}
    fp: {value: 3.0, low: null, high: null, method: null}
    fn: {value: 3.0, low: null, high: null, method: null}
    tn: {value: 34.0, low: null, high: null, method: null}
    auc: {value: 0.9492219492219492, low: null, high: null, method: null}
  objective: 0.828009828009828
  tied: [0.8969]
  tied_count: 1
  guaranteed: []
  stability:
    low: 0.7631
    high: 1.0368
    resamples: 1000
    optimism: 0.03843898443898441
    infeasible: 0.0
    spread:
      edges: [0.75, 0.8, 0.85, 0.9, 0.95, 1.0, 1.05, 1.1, 1.15, 1.2, 1.25, 1.3, 1.35, 1.4, 1.45, 1.5,
        1.55, 1.6, 1.65]
      counts: [325, 0, 494, 0, 0, 166, 0, 5, 5, 0, 2, 0, 0, 0, 0, 2, 0, 1]
  cross_validation: null
  warnings: []
  histogram:
    edges: [-3.0, -2.8, -2.6, -2.4, -2.2, -2.0, -1.8, -1.6, -1.4, -1.2, -1.0, -0.8, -0.6, -0.4, -0.2,
      0.0, 0.2, 0.4, 0.6, 0.8, 1.0, 1.2, 1.4, 1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8]
    positives: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 2, 5, 3, 1, 5, 2, 3, 2, 3, 1,
      1, 2, 0, 0, 1]
    negatives: [1, 0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 1, 5, 4, 3, 4, 3, 2, 4, 2, 1, 0, 1, 0, 0, 0, 1, 0, 0,
      0, 0, 0, 0, 0]
  profile:
    thresholds: [-2.0, -1.028, -0.9975, -0.978, -0.935, -0.84, -0.65, -0.528, -0.488, -0.447, -0.424,
      -0.378, -0.33735, -0.308, -0.248, -0.15, -0.079, -0.049, 0.007, 0.091, 0.147, 0.166, 0.187, 0.2004,
      0.209, 0.239, 0.35, 0.451, 0.53, 0.643, 0.6836, 0.724, 0.7652, 0.812, 0.8584, 0.876, 0.8946, 0.8969,
      0.96, 1.024, 1.034, 1.074, 1.118, 1.153, 1.226, 1.273, 1.28, 1.37, 1.504, 1.577, 1.64, 1.697, 1.74,
      1.779, 1.7998, 1.88, 1.987, 2.039, 2.111, 2.193, 2.268, 2.333, 2.383, 2.421, 2.51, 2.67, 2.86, 2.982,
      3.05, 3.39]
    tp: [33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 33, 32, 32, 32, 32,
      32, 32, 32, 32, 32, 32, 32, 32, 31, 31, 30, 30, 30, 30, 29, 28, 27, 26, 25, 25, 24, 23, 22, 21,
      21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    fp: [36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 17, 16, 15, 14,
      13, 12, 11, 10, 9, 8, 7, 6, 6, 5, 5, 4, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1,
      1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQIAL2xt+rLGUTVEVep9okahPJAYkNukqNX44Ojs2it7ekPaTOLCiewVMIjwPWTfDVGlXm7XyVNVzhtK0M3G0tQ4=
