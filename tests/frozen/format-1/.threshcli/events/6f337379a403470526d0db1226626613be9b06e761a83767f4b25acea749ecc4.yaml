# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 0.4773
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
tie_steps: "drop tied thresholds that another dominates, then take the strictest"
rule:
  objective: "minimize cost"
  costs: {fp: 1.0, fn: 3.0}
  constraints:
  - "sensitivity >= 0.6"
procedure:
  maximize: null
  minimize: "cost"
  threshold: null
  bayes: false
  require:
  - "sensitivity >= 0.6"
  guarantee: 0.9
  cost_fp: 1.0
  cost_fn: 3.0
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
  by:
  - "site"
  fold: "fold"
  time: "day"
  missing: "drop"
  probability: true
  accept:
  - "sensitivity >= 0.5"
  accept_on: "bound"
  confidence: 0.95
  interval: null
  model_id: []
  title: "Format 1"
  rationale: null
  population: null
models:
- path: "model.txt"
  sha256: "8a2e941f093871000970707d5bdade1af419e68f80c9b27abe0845b1815f840e"
seals:
- path: "test.csv"
  sha256: "227b4bb18abd37e9f6a7a699d0b31ff71dbeea907ee1e1039122c3e2a4aceb72"
training:
  path: "training.csv"
  ids: "94d2350d49ead9032a2682db44cc2173b113c5b8031217fdbe7ebe9ef2a85728"
  subjects: 2
  column: "id"
  format: {}
data:
  identity:
    path: "validation.csv"
    sha256: "91f278e5e9fa80f807d5fcdb4aa7685822f1498e034b3d8aebbedb4a73d02a25"
    content: "a65de6d78b9058031a246994fde1bb8ffe76643870d45648e1702c3585fbba6e"
    scores: "1e5d98ccbecd4d53c4f552c28d11a98411f3dad333b155f10fd1c17e06fe9db0"
    ids: "234097b701475fe5dee385817d4939ad96488642b1fd2d46f6dd976e7c1e412c"
    label_order: "cf24dc5c1be68eda73fca228d91ef2c8de92433d67b4b570d49087aeb84e3bdf"
    label_column: "label"
    positives: 27
    negatives: 53
  reading:
    score: "score"
    label: "label"
    id: "id"
    by:
    - "site"
    fold: "fold"
    time: "day"
    drop_missing: true
    probability: true
  format: {}
  rows: 80
  subjects: 80
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 1, negatives: 0, unlabelled: 0}
  period: {kind: "date", earliest: 1767225600.0, latest: 1769558400.0}
  stamped: false
overlaps: []
request: "096e98e6d0eaffa5ef6d31c7597270923e2a675babbfb3f40f3607cf866168a7"
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "5300ca878429e3b724f752ee76d93d0aadb916270c66f352c92970f5265915b1"
  throwaway: false
selection:
  threshold: 0.4773
  comparator: ">="
  counts: {tp: 22, fp: 10, fn: 5, tn: 43}
  metrics:
    sensitivity: {value: 0.8148148148148148, low: null, high: null, method: null}
    specificity: {value: 0.8113207547169812, low: null, high: null, method: null}
    ppv: {value: 0.6875, low: null, high: null, method: null}
    npv: {value: 0.8958333333333334, low: null, high: null, method: null}
    fpr: {value: 0.18867924528301888, low: null, high: null, method: null}
    fnr: {value: 0.18518518518518517, low: null, high: null, method: null}
    accuracy: {value: 0.8125, low: null, high: null, method: null}
    flag_rate: {value: 0.4, low: null, high: null, method: null}
    prevalence: {value: 0.3375, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.813067784765898, low: null, high: null, method: null}
    youden: {value: 0.6261355695317958, low: null, high: null, method: null}
    gmean: {value: 0.8130659078513456, low: null, high: null, method: null}
    corner_distance: {value: 0.264373618980111, low: null, high: null, method: null}
    f1: {value: 0.7457627118644068, low: null, high: null, method: null}
    f2: {value: 0.7857142857142857, low: null, high: null, method: null}
    jaccard: {value: 0.5945945945945946, low: null, high: null, method: null}
    mcc: {value: 0.6043556476889643, low: null, high: null, method: null}
    kappa: {value: 0.5989304812834224, low: null, high: null, method: null}
    lr_pos: {value: 4.318518518518519, low: null, high: null, method: null}
    lr_neg: {value: 0.22825150732127478, low: null, high: null, method: null}
    dor: {value: 18.92, low: null, high: null, method: null}
    cost: {value: 0.3125, low: null, high: null, method: null}
    total_cost: {value: 25.0, low: null, high: null, method: null}
    net_benefit: {value: 0.23333333333333334, low: null, high: null, method: null}
    tp: {value: 22.0, low: null, high: null, method: null}
    fp: {value: 10.0, low: null, high: null, method: null}
    fn: {value: 5.0, low: null, high: null, method: null}
    tn: {value: 43.0, low: null, high: null, method: null}
    auc: {value: 0.8825995807127882, low: null, high: null, method: null}
  objective: 0.3125
  tied: [0.4773]
  tied_count: 1
  guaranteed:
  - "sensitivity >= 0.6: at most 7 of 27 positives may count against it"
  stability:
    low: 0.2743
    high: 0.7104
    resamples: 1000
    optimism: 0.0611875
    infeasible: 0.0
    spread:
      edges: [0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85]
      counts: [16, 0, 238, 18, 0, 148, 238, 140, 0, 114, 40, 34, 10, 4]
  cross_validation:
    folds:
    - fold: "0"
      threshold: 0.2956
      counts: {tp: 9, fp: 10, fn: 0, tn: 8}
    - fold: "1"
      threshold: 0.4773
      counts: {tp: 9, fp: 2, fn: 2, tn: 14}
    - fold: "2"
      threshold: 0.43
      counts: {tp: 4, fp: 6, fn: 3, tn: 13}
    counts: {tp: 22, fp: 18, fn: 5, tn: 35}
    metrics:
      sensitivity: {value: 0.8148148148148148, low: null, high: null, method: null}
      specificity: {value: 0.660377358490566, low: null, high: null, method: null}
      ppv: {value: 0.55, low: null, high: null, method: null}
      npv: {value: 0.875, low: null, high: null, method: null}
      fpr: {value: 0.33962264150943394, low: null, high: null, method: null}
      fnr: {value: 0.18518518518518517, low: null, high: null, method: null}
      accuracy: {value: 0.7125, low: null, high: null, method: null}
      flag_rate: {value: 0.5, low: null, high: null, method: null}
      prevalence: {value: 0.3375, low: null, high: null, method: null}
      balanced_accuracy: {value: 0.7375960866526904, low: null, high: null, method: null}
      youden: {value: 0.4751921733053808, low: null, high: null, method: null}
      gmean: {value: 0.7335429469815569, low: null, high: null, method: null}
      corner_distance: {value: 0.38682953795944386, low: null, high: null, method: null}
      f1: {value: 0.6567164179104478, low: null, high: null, method: null}
      f2: {value: 0.7432432432432432, low: null, high: null, method: null}
      jaccard: {value: 0.4888888888888889, low: null, high: null, method: null}
      mcc: {value: 0.449395898573615, low: null, high: null, method: null}
      kappa: {value: 0.425, low: null, high: null, method: null}
      lr_pos: {value: 2.39917695473251, low: null, high: null, method: null}
      lr_neg: {value: 0.2804232804232804, low: null, high: null, method: null}
      dor: {value: 8.555555555555555, low: null, high: null, method: null}
      cost: {value: 0.4125, low: null, high: null, method: null}
      total_cost: {value: 33.0, low: null, high: null, method: null}
      net_benefit: {value: 0.2, low: null, high: null, method: null}
      tp: {value: 22.0, low: null, high: null, method: null}
      fp: {value: 18.0, low: null, high: null, method: null}
      fn: {value: 5.0, low: null, high: null, method: null}
      tn: {value: 35.0, low: null, high: null, method: null}
  warnings:
  - code: "few-cases"
    message: "The data hold 27 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
  - code: "unstable"
    message: "Over the range of thresholds that resamples chose, specificity moves by 40 points. More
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
  profile:
    thresholds: [0.0078, 0.018, 0.0237, 0.0245, 0.02535, 0.035, 0.045, 0.052, 0.065, 0.0732, 0.078, 0.0822,
      0.09, 0.136, 0.181, 0.18855, 0.1921, 0.19545, 0.1971, 0.207, 0.227, 0.2392, 0.246, 0.261, 0.2718,
      0.2755, 0.282, 0.2912, 0.31, 0.3271, 0.3331, 0.3396, 0.3452, 0.353, 0.37, 0.397, 0.422, 0.436, 0.451,
      0.4602, 0.469, 0.4773, 0.491, 0.5059, 0.514, 0.523, 0.544, 0.605, 0.651, 0.673, 0.691, 0.702, 0.738,
      0.7675, 0.787, 0.8085, 0.82, 0.8317, 0.84, 0.8464, 0.865, 0.8849, 0.893, 0.9017, 0.91, 0.9181, 0.9244,
      0.9294, 0.9335, 0.9375, 0.95, 0.971]
    tp: [27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 27, 26, 26, 26, 26, 26, 26, 26, 26, 26,
      26, 25, 25, 25, 24, 24, 23, 23, 23, 23, 23, 23, 23, 22, 22, 22, 22, 22, 21, 21, 21, 20, 20, 20,
      19, 19, 18, 18, 17, 16, 15, 14, 14, 13, 13, 12, 11, 10, 9, 8, 7, 6, 6, 5, 4, 3, 2, 1]
    fp: [52, 51, 49, 48, 47, 46, 45, 44, 42, 41, 40, 39, 38, 37, 35, 35, 34, 33, 32, 31, 29, 28, 27, 26,
      25, 25, 23, 22, 22, 21, 21, 20, 19, 18, 17, 15, 14, 14, 13, 12, 10, 10, 10, 9, 8, 8, 7, 6, 6, 5,
      5, 4, 4, 3, 3, 3, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQLFpeL5rSlOB3BBZ3qi2o9Z2fpxnqjcbZ3hhuzKSMbb/TItSQnHP+HPufZVhN8q0316oHzlW5mnWR5YV8IV1FQM=
