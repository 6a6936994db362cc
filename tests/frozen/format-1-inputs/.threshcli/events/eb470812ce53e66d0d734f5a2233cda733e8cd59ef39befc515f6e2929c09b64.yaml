# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 3.0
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
  count: "n"
  by: []
  fold: null
  time: null
  missing: "refuse"
  probability: false
  accept: []
  accept_on: "bound"
  confidence: 0.95
  interval: "wilson"
  model_id: []
  title: null
  rationale: null
  population: null
models: []
seals: []
training: null
data:
  identity:
    path: "tally-selection.csv"
    sha256: "65dc915a9724627c4cd6de39bbb824a37f9a35cfe8900aa4be0bb9b6aabbe9a7"
    content: "6874a97caf8db30fc47cd849f2978d0b6b617d4afd90857b569a87118eecad6f"
    scores: "b8847077d90d1848ad3cc73135d5d242dfa54698016eb0489742db490bcbc4ed"
    ids: null
    label_order: ""
    label_column: "label"
    positives: 66
    negatives: 96
  reading: {score: "score", label: "label", count: "n"}
  format: {}
  rows: 8
  subjects: 162
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "ac31d87d479dc49d67ca13dcebd45ea704fd8ae5f9ba470bf670fedd7c4b7344"
origin:
  created: "2027-01-04T11:40:18Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "6d94c58d0e7f0c56aff57cd99c9003f9fe7aab8328bc6f219c6db73b61cea65e"
  throwaway: false
selection:
  threshold: 3.0
  comparator: ">="
  counts: {tp: 55, fp: 11, fn: 11, tn: 85}
  metrics:
    sensitivity: {value: 0.8333333333333334, low: null, high: null, method: null}
    specificity: {value: 0.8854166666666666, low: null, high: null, method: null}
    ppv: {value: 0.8333333333333334, low: null, high: null, method: null}
    npv: {value: 0.8854166666666666, low: null, high: null, method: null}
    fpr: {value: 0.11458333333333333, low: null, high: null, method: null}
    fnr: {value: 0.16666666666666666, low: null, high: null, method: null}
    accuracy: {value: 0.8641975308641975, low: null, high: null, method: null}
    flag_rate: {value: 0.4074074074074074, low: null, high: null, method: null}
    prevalence: {value: 0.4074074074074074, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.859375, low: null, high: null, method: null}
    youden: {value: 0.71875, low: null, high: null, method: null}
    gmean: {value: 0.858980338670346, low: null, high: null, method: null}
    corner_distance: {value: 0.20225508165570416, low: null, high: null, method: null}
    f1: {value: 0.8333333333333334, low: null, high: null, method: null}
    f2: {value: 0.8333333333333334, low: null, high: null, method: null}
    jaccard: {value: 0.7142857142857143, low: null, high: null, method: null}
    mcc: {value: 0.71875, low: null, high: null, method: null}
    kappa: {value: 0.71875, low: null, high: null, method: null}
    lr_pos: {value: 7.2727272727272725, low: null, high: null, method: null}
    lr_neg: {value: 0.18823529411764706, low: null, high: null, method: null}
    dor: {value: 38.63636363636363, low: null, high: null, method: null}
    tp: {value: 55.0, low: null, high: null, method: null}
    fp: {value: 11.0, low: null, high: null, method: null}
    fn: {value: 11.0, low: null, high: null, method: null}
    tn: {value: 85.0, low: null, high: null, method: null}
    auc: {value: 0.9130366161616161, low: null, high: null, method: null}
  objective: 0.71875
  tied: [3.0]
  tied_count: 1
  guaranteed: []
  stability:
    low: 3.0
    high: 3.0
    resamples: 1000
    optimism: 0.0011458333333333375
    infeasible: 0.0
    spread:
      edges: [2.0, 2.1, 2.2, 2.3, 2.4, 2.5, 2.6, 2.7, 2.8, 2.9, 3.0, 3.1, 3.2, 3.3, 3.4, 3.5, 3.6, 3.7,
        3.8, 3.9, 4.0]
      counts: [7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 992, 0, 0, 0, 0, 0, 0, 0, 0, 1]
  cross_validation: null
  warnings: []
  histogram:
    edges: [1.0, 2.0, 3.0, 4.0, 5.0]
    positives: [3, 8, 20, 35]
    negatives: [60, 25, 9, 2]
  profile:
    thresholds: [1.5, 2.5, 3.0, 3.5]
    tp: [63, 55, 55, 35]
    fp: [36, 11, 11, 2]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQOW2Mw9oQkbRzy3wWUfEo7m6uUqEhPlc9m2+vieucHpGKDaZ3D/gpeTPy5ud5SXa1BKGTd2YW66wM9tpczyHbg4=
