# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 0.9467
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
  accept:
  - "auc >= 0.6"
  - "lr_pos >= 1.2"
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
    sha256: "b01d71f77611142ad8cbda3a2d06c045d0039c3ce4b17ce3cd5c694bb7b712db"
    content: "76e199221a3d49ccf3296bf82d8636dba13262dcd7f9a5cd9a3ca3504a123e4f"
    scores: "a9aacab6cc9ffdeb3152ae1608af157c5d8a8aadbbf58a5c0b69885a0cf8e767"
    ids: "4289b34cc99fe9d6ce918435ab891643f5bce20c2e88e25da686d1e5ab5d72b6"
    label_order: "6a27fbc0e0f83a0db5b5a2be41c7936cdd067a588ca63ec21b6d86ee28428687"
    label_column: "label"
    positives: 32
    negatives: 38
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
request: "e284a74740270cc3d9a356de82b46bf3e2e728fd0d8a23ebdfa9bcc63bd08571"
origin:
  created: "2027-01-04T11:40:17Z"
  signer: "maintainers"
  version: "0.1.0"
  parents: []
  throwaway: false
selection:
  threshold: 0.9467
  comparator: ">="
  counts: {tp: 25, fp: 0, fn: 7, tn: 38}
  metrics:
    sensitivity: {value: 0.78125, low: null, high: null, method: null}
    specificity: {value: 1.0, low: null, high: null, method: null}
    ppv: {value: 1.0, low: null, high: null, method: null}
    npv: {value: 0.8444444444444444, low: null, high: null, method: null}
    fpr: {value: 0.0, low: null, high: null, method: null}
    fnr: {value: 0.21875, low: null, high: null, method: null}
    accuracy: {value: 0.9, low: null, high: null, method: null}
    flag_rate: {value: 0.35714285714285715, low: null, high: null, method: null}
    prevalence: {value: 0.45714285714285713, low: null, high: null, method: null}
    balanced_accuracy: {value: 0.890625, low: null, high: null, method: null}
    youden: {value: 0.78125, low: null, high: null, method: null}
    gmean: {value: 0.8838834764831844, low: null, high: null, method: null}
    corner_distance: {value: 0.21875, low: null, high: null, method: null}
    f1: {value: 0.8771929824561403, low: null, high: null, method: null}
    f2: {value: 0.8169934640522876, low: null, high: null, method: null}
    jaccard: {value: 0.78125, low: null, high: null, method: null}
    mcc: {value: 0.8122328620674137, low: null, high: null, method: null}
    kappa: {value: 0.7949790794979079, low: null, high: null, method: null}
    lr_pos: {value: .inf, low: null, high: null, method: null}
    lr_neg: {value: 0.21875, low: null, high: null, method: null}
    dor: {value: .inf, low: null, high: null, method: null}
    tp: {value: 25.0, low: null, high: null, method: null}
    fp: {value: 0.0, low: null, high: null, method: null}
    fn: {value: 7.0, low: null, high: null, method: null}
    tn: {value: 38.0, low: null, high: null, method: null}
    auc: {value: 0.9399671052631579, low: null, high: null, method: null}
  objective: 0.78125
  tied: [0.9467]
  tied_count: 1
  guaranteed: []
  stability:
    low: 0.103
    high: 1.0239
    resamples: 1000
    optimism: 0.053305921052631565
    infeasible: 0.0
    spread:
      edges: [0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85,
        0.9, 0.95, 1.0, 1.05, 1.1, 1.15, 1.2]
      counts: [43, 0, 0, 0, 0, 53, 0, 0, 209, 0, 184, 0, 0, 0, 0, 0, 338, 0, 158, 11, 0, 4]
  cross_validation: null
  warnings:
  - code: "unstable"
    message: "Over the range of thresholds that resamples chose, specificity moves by 32 points. More
      selection data would steady it."
  histogram:
    edges: [-2.4, -2.2, -2.0, -1.8, -1.6, -1.4, -1.2, -1.0, -0.8, -0.6, -0.4, -0.2, 0.0, 0.2, 0.4, 0.6,
      0.8, 1.0, 1.2, 1.4, 1.6, 1.8, 2.0, 2.2, 2.4, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8, 4.0, 4.2]
    positives: [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 1, 2, 1, 1, 5, 2, 1, 5, 5, 0, 0, 2, 1, 1, 1, 0,
      0, 0, 0, 1]
    negatives: [1, 2, 0, 0, 2, 1, 1, 2, 4, 2, 2, 3, 7, 3, 5, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0]
  profile:
    thresholds: [-2.22, -2.11, -1.81, -1.51, -1.39, -1.17, -0.991, -0.961, -0.88, -0.782, -0.723, -0.6886,
      -0.658, -0.615, -0.55, -0.39, -0.2842, -0.23, -0.12, -0.0601, -0.028, 0.006, 0.014, 0.025, 0.046,
      0.077, 0.0988, 0.116, 0.139, 0.196, 0.2462, 0.299, 0.363, 0.416, 0.463, 0.481, 0.506, 0.529, 0.546,
      0.569, 0.605, 0.634, 0.73, 0.863, 0.929, 0.9467, 0.976, 1.014, 1.056, 1.127, 1.172, 1.201, 1.229,
      1.34, 1.54, 1.657, 1.702, 1.744, 1.78, 1.817, 1.877, 1.9213, 1.939, 1.97, 2.2, 2.443, 2.64, 2.814,
      3.01, 3.6]
    tp: [32, 32, 32, 32, 32, 32, 32, 32, 32, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31,
      31, 31, 31, 30, 29, 29, 29, 29, 29, 28, 28, 28, 28, 27, 26, 26, 26, 26, 25, 25, 25, 25, 24, 23,
      22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    fp: [37, 36, 35, 34, 33, 32, 31, 30, 29, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15,
      14, 13, 12, 12, 12, 11, 10, 9, 8, 8, 7, 6, 5, 5, 5, 4, 3, 2, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
      0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQIAQR+F47+SFAXawSx9ZufKKwNa0La9llLBYaeUNMMS4o7R3VoKoCV3bLqYeDWX+s/6lgVBW2QrbsOK6fd6xXgw=
