# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "8ab0812d4859d138ecd44205e630d6e99701225a9d45e6a6032634505ae5c0a7"
ruling:
  status: "confirmatory"
  because: "The lock came before the first look at these subjects."
  amends: null
  override: null
model_checked: null
data:
  identity:
    path: "anonymous-test.csv"
    sha256: "9bfbd19cc3ead332e244e8817ca6b42de21664f45261b71e01ed21ae4fbc59fd"
    content: "894f4c92ae2ca136e894809da8e5bbb3b0345d87bf4e25260b0b2afda247e836"
    scores: "ced2ed89042580d54315ee2c3bca4263e623cf7dbbe3d3a5d444d372c46db7fa"
    ids: null
    label_order: "82bb1a858a346f14a9615b0fab32076fe6ff14608f41baa07703c77a0b75b15b"
    label_column: "label"
    positives: 31
    negatives: 39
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
request: "eec40dfda1e8eae853babf27059eef97f11bd60edf5da0102e7b874e0de1032f"
outcome: "44058855ddb3c1dd98926853401e5ef10eb7185803597b2d40d930a102af44c1"
origin:
  created: "2027-01-04T11:40:18Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "8ab0812d4859d138ecd44205e630d6e99701225a9d45e6a6032634505ae5c0a7"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of selection.parquet, test.parquet, anonymous-selection.csv was found, but without
    IDs in both files, subjects that were rescored and reordered cannot be recognised."
notes: []
assessment:
  counts: {tp: 20, fp: 5, fn: 11, tn: 34}
  metrics:
    sensitivity: {value: 0.6451612903225806, low: 0.45369560195063835, high: 0.807732565574022, method: "Clopper-Pearson"}
    specificity: {value: 0.8717948717948718, low: 0.7257005895552842, high: 0.9570316569982108, method: "Clopper-Pearson"}
    ppv: {value: 0.8, low: 0.5929625677213227, high: 0.931688535987516, method: "Clopper-Pearson"}
    npv: {value: 0.7555555555555555, low: 0.6046290712401733, high: 0.871177185396492, method: "Clopper-Pearson"}
    fpr: {value: 0.1282051282051282, low: 0.04296834300178917, high: 0.2742994104447158, method: "Clopper-Pearson"}
    fnr: {value: 0.3548387096774194, low: 0.192267434425978, high: 0.5463043980493616, method: "Clopper-Pearson"}
    accuracy: {value: 0.7714285714285715, low: 0.655524990554389, high: 0.8633430194237376, method: "Clopper-Pearson"}
    flag_rate: {value: 0.35714285714285715, low: 0.24612272810314392, high: 0.48066672634742713, method: "Clopper-Pearson"}
    prevalence: {value: 0.44285714285714284, low: 0.3241105496718581, high: 0.566592830356548, method: "Clopper-Pearson"}
    balanced_accuracy: {value: 0.7584780810587262, low: 0.6369541146451319, high: 0.8484823635029803,
      method: "Dirichlet"}
    youden: {value: 0.5169561621174524, low: 0.2739082292902638, high: 0.6969647270059605, method: "Dirichlet"}
    gmean: {value: 0.7499655354639894, low: 0.6194036167975329, high: 0.8457354771283109, method: "Dirichlet"}
    corner_distance: {value: 0.377289099741338, low: 0.2314999194899484, high: 0.5633273081134678, method: "Dirichlet"}
    f1: {value: 0.7142857142857143, low: 0.5494415925578071, high: 0.8310708667442731, method: "Dirichlet"}
    f2: {value: 0.6711409395973155, low: 0.497628843836144, high: 0.8082715348574486, method: "Dirichlet"}
    jaccard: {value: 0.5555555555555556, low: 0.3809767940893837, high: 0.7206458080331524, method: "Clopper-Pearson"}
    mcc: {value: 0.5359084509904926, low: 0.2902013833945229, high: 0.7081575128058389, method: "Dirichlet"}
    kappa: {value: 0.5274261603375527, low: 0.27977995010859086, high: 0.7037744851567731, method: "Dirichlet"}
    lr_pos: {value: 5.032258064516129, low: 2.1315085304457506, high: 11.880609843298085, method: "log
        method"}
    lr_neg: {value: 0.40702087286527516, low: 0.2494304808439411, high: 0.6641770099126788, method: "log
        method"}
    dor: {value: 12.363636363636363, low: 3.7510779505317524, high: 40.75082047030294, method: "log method"}
    tp: {value: 20.0, low: 12.904960933949923, high: 27.932164727742872, method: "Dirichlet"}
    fp: {value: 5.0, low: 1.7394696483730174, high: 10.836799626530048, method: "Dirichlet"}
    fn: {value: 11.0, low: 5.709296299962265, high: 17.955952283306182, method: "Dirichlet"}
    tn: {value: 34.0, low: 25.218091532352805, high: 42.15384625449589, method: "Dirichlet"}
    auc: {value: 0.8990901571546733, low: 0.8258054428840029, high: 0.9723748714253437, method: "DeLong"}
    auc_small_sample: {value: 0.8990901571546733, low: 0.7932221897808743, high: 0.9539047163109073, method: "padded
        Wilson"}
    average_precision: {value: 0.8482061528851814, low: 0.6174452198736584, high: 0.9353207977780623,
      method: "padded Wilson"}
  verdict: "fail"
  criteria:
  - metric: "sensitivity"
    comparator: ">="
    mark: 0.99
    verdict: "fail"
    estimate: {value: 0.6451612903225806, low: 0.45369560195063835, high: 0.807732565574022, method: "Clopper-Pearson"}
  subgroups: []
  reliability: []
  shift:
  - {aspect: "prevalence", size: 0.08571428571428569, p: 0.3006229881969069, matters: false}
  - {aspect: "positive scores", size: 0.15483870967741942, p: 1.0, matters: false}
  - {aspect: "negative scores", size: 0.25982905982905985, p: 0.11909258770625601, matters: false}
  warnings: []
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQLLbh5B7QF/CiRUbqxcyLo34/x0G16jJprU4GmCVC5/wxIMf8DP11Jq6xFu7OrPYRTMKSDblVr9aErrFWWfDnAA=
