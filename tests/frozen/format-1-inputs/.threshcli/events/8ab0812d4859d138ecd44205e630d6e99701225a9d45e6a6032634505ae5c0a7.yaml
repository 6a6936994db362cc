# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 1.02
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
tie_steps: "drop tied thresholds that another dominates, then take the strictest"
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
  accept:
  - "sensitivity >= 0.99"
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
    path: "anonymous-selection.csv"
    sha256: "36de9c8cc97a702cb2f1ac66d842920201924243d2465a9aaf6468f9cd46ab99"
    content: "5fc488a621b44d4d889a33888834fdabb5cd81b06665975f36b0104e54c41261"
    scores: "15f511d5148c1c7fda83489a22659eec24788ab2809d394ab48db6c1f48ba21b"
    ids: null
    label_order: "1334ab8150406a7eb52d329889dd9a782af7e50d552a0eeaebb3859049b33f38"
    label_column: "label"
    positives: 25
    negatives: 45
  reading: {score: "score", label: "label"}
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
request: "827b0036ed96920ec4461fde245ea591d5bf5786a2970c4abde98af315523202"
origin:
  created: "2027-01-04T11:40:17Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "1e3041468ea372263c10f555bf8e21353e409fd6c3a15cefbfb6fbf51c66414b"
  throwaway: false
selection:
  threshold: 1.02
  comparator: ">="
  counts: {tp: 20, fp: 8, fn: 5, tn: 37}
  metrics:
    sensitivity: {value: 0.8, low: null, high: null, method: null}
    specificity: {value: 0.8222222222222222, low: null, high: null, method: null}
    ppv: {value: 0.7142857142857143, low: null, high: null, method: null}
    npv: {value: 0.8809523809523809, low: null, high: null, method: null}
    fpr: {value: 0.17777777777777778, low: null, high: null, method: null}
    fnr: {value: 0.2, low: null, high: null, method: null}
    accuracy: {value: 0.8142857142857143, low: null, high: null, method: null}
    flag_rate: {value: 0.4, low: null, high: null, method: null}
    prevalence: {value: 0.35714285714285715, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.8111111111111111, low: null, high: null, method: null}
    youden: {value: 0.6222222222222222, low: null, high: null, method: null}
    gmean: {value: 0.8110350040397626, low: null, high: null, method: null}
    corner_distance: {value: 0.2675909906398288, low: null, high: null, method: null}
    f1: {value: 0.7547169811320755, low: null, high: null, method: null}
    f2: {value: 0.78125, low: null, high: null, method: null}
    jaccard: {value: 0.6060606060606061, low: null, high: null, method: null}
    mcc: {value: 0.6085806194501846, low: null, high: null, method: null}
    kappa: {value: 0.6060606060606061, low: null, high: null, method: null}
    lr_pos: {value: 4.5, low: null, high: null, method: null}
    lr_neg: {value: 0.24324324324324326, low: null, high: null, method: null}
    dor: {value: 18.5, low: null, high: null, method: null}
    tp: {value: 20.0, low: null, high: null, method: null}
    fp: {value: 8.0, low: null, high: null, method: null}
    fn: {value: 5.0, low: null, high: null, method: null}
    tn: {value: 37.0, low: null, high: null, method: null}
    auc: {value: 0.8364444444444444, low: null, high: null, method: null}
  objective: 0.7547169811320755
  tied: [1.02]
  tied_count: 1
  guaranteed: []
  stability:
    low: 0.182
    high: 1.4273
    resamples: 1000
    optimism: 0.028882348586228544
    infeasible: 0.0
    spread:
      edges: [-0.5, -0.4, -0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1,
        1.2, 1.3, 1.4, 1.5, 1.6, 1.7]
      counts: [10, 0, 0, 0, 0, 0, 35, 8, 0, 6, 0, 0, 0, 0, 0, 534, 167, 213, 0, 16, 0, 11]
  cross_validation: null
  warnings:
  - code: "few-cases"
    message: "The data hold 25 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
  - code: "unstable"
    message: "Over the range of thresholds that resamples chose, sensitivity moves by 36 points. More
      selection data would steady it."
  histogram:
    edges: [-2.4, -2.2, -2.0, -1.8, -1.6, -1.4, -1.2, -1.0, -0.8, -0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6,
      0.8, 1.0, 1.2, 1.4, 1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8]
    positives: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 0, 0, 2, 4, 2, 4, 0, 0, 1, 2, 0, 0, 2, 1,
      1, 1]
    negatives: [1, 0, 0, 0, 1, 1, 2, 3, 6, 1, 1, 5, 4, 2, 5, 3, 2, 1, 2, 2, 0, 0, 0, 2, 0, 0, 1, 0, 0,
      0, 0]
  profile:
    thresholds: [-1.91, -1.4, -1.23, -1.09, -0.963, -0.887, -0.841, -0.801, -0.7766, -0.756, -0.698, -0.647,
      -0.625, -0.58, -0.48, -0.31, -0.19, -0.152, -0.106, -0.0801, -0.076, -0.044, 0.05, 0.136, 0.168,
      0.1815, 0.19, 0.228, 0.32, 0.387, 0.399, 0.434, 0.4615, 0.476, 0.534, 0.5805, 0.606, 0.641, 0.72,
      0.811, 0.871, 0.96, 1.02, 1.08, 1.146, 1.177, 1.212, 1.2241, 1.237, 1.26, 1.34, 1.413, 1.437, 1.461,
      1.496, 1.56, 1.624, 1.667, 1.739, 2.0, 2.2237, 2.261, 2.38, 2.495, 2.7, 2.93, 3.05, 3.24, 3.42,
      3.62]
    tp: [25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 25, 24, 24, 23, 23, 23, 23, 23, 23, 23,
      23, 23, 22, 22, 21, 21, 21, 21, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 20, 19, 18, 18, 17, 17,
      16, 15, 14, 14, 13, 13, 12, 12, 11, 10, 9, 8, 7, 7, 7, 6, 5, 5, 4, 3, 2, 1]
    fp: [44, 43, 42, 41, 40, 39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 30, 29, 29, 28, 27, 26, 25, 24, 23,
      22, 21, 21, 20, 20, 19, 18, 17, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 8, 8, 8, 7, 7, 6, 6, 6, 6,
      5, 5, 4, 4, 3, 3, 3, 3, 3, 3, 2, 1, 1, 1, 0, 0, 0, 0, 0]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQGrk6qef39yrppM/htphtzxquMVjtOjU4yYaC331AYL9Gj4F6VgXlqGcVBB14wu0v14Eri47AYBrUJ35U98bewk=
