# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "a3e222b599294af2edf6dadc63f061a5d17e955add06fb5d48914b33bf06cd76"
ruling:
  status: "confirmatory"
  because: "The lock came before the first look at these subjects."
  amends: null
  override: null
model_checked: null
data:
  identity:
    path: "test.parquet"
    sha256: "404b7edf8d2ed221cf30230c915ee42a32dfaadc723d41174646bf916a6668ef"
    content: "226aa2cb0f8c62221bcd3ba06b90856382c2592cba03658f65d4627176082fde"
    scores: "8c7605029050e66fdec14ec5523e9b9e1ac63b4da2942ad45e0508469855a6ab"
    ids: "034bb4c0c64afff046b09e8f356fc01a36488b25c3aa52fe0e3e46f172461a2f"
    label_order: "0652e0c47c79b26676272019fa733d5ad49b924e2cfdf5c4c9925b90e1dbffbe"
    label_column: "label"
    positives: 37
    negatives: 33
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
request: "c59686f7366bfec24ab3c7193d01e3fb985151362df39dd94ae5194487917fdc"
outcome: "8d3de37c64f6a90c4dc814468c405a216917f33aab8132928c09f3615c66be08"
origin:
  created: "2027-01-04T11:40:17Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "a3e222b599294af2edf6dadc63f061a5d17e955add06fb5d48914b33bf06cd76"
  throwaway: false
warnings: []
notes: []
assessment:
  counts: {tp: 30, fp: 10, fn: 7, tn: 23}
  metrics:
    sensitivity: {value: 0.8108108108108109, low: 0.648447621630746, high: 0.9203788791471231, method: "Clopper-Pearson"}
    specificity: {value: 0.696969696969697, low: 0.5128893024616066, high: 0.8440833976030142, method: "Clopper-Pearson"}
    ppv: {value: 0.75, low: 0.5880380198485702, high: 0.873085201067155, method: "Clopper-Pearson"}
    npv: {value: 0.7666666666666667, low: 0.5771634770217805, high: 0.9006621350419802, method: "Clopper-Pearson"}
    fpr: {value: 0.30303030303030304, low: 0.1559166023969858, high: 0.48711069753839337, method: "Clopper-Pearson"}
    fnr: {value: 0.1891891891891892, low: 0.07962112085287687, high: 0.35155237836925407, method: "Clopper-Pearson"}
    accuracy: {value: 0.7571428571428571, low: 0.639884758007587, high: 0.8517109722037493, method: "Clopper-Pearson"}
    flag_rate: {value: 0.5714285714285714, low: 0.44748710681153575, high: 0.6891320818963957, method: "Clopper-Pearson"}
    prevalence: {value: 0.5285714285714286, low: 0.405527600754784, high: 0.6491215447843224, method: "Clopper-Pearson"}
    balanced_accuracy: {value: 0.7538902538902539, low: 0.6361752406756226, high: 0.8446194016329536,
      method: "Dirichlet"}
    youden: {value: 0.5077805077805078, low: 0.27235048135124523, high: 0.6892388032659071, method: "Dirichlet"}
    gmean: {value: 0.7517383621384272, low: 0.6291959146404883, high: 0.8431676775770928, method: "Dirichlet"}
    corner_distance: {value: 0.35723929495605616, low: 0.22823077305769512, high: 0.5351015325318657,
      method: "Dirichlet"}
    f1: {value: 0.7792207792207793, low: 0.6510392537339984, high: 0.8669371926778031, method: "Dirichlet"}
    f2: {value: 0.7978723404255319, low: 0.6650393126616367, high: 0.8871148120316268, method: "Dirichlet"}
    jaccard: {value: 0.6382978723404256, low: 0.4851978461017514, high: 0.7732857317012138, method: "Clopper-Pearson"}
    mcc: {value: 0.51220431699983, low: 0.2742343409032973, high: 0.690454529510108, method: "Dirichlet"}
    kappa: {value: 0.5102880658436214, low: 0.2709333574474439, high: 0.6874425961795487, method: "Dirichlet"}
    lr_pos: {value: 2.675675675675676, low: 1.5587208389693938, high: 4.593022780227973, method: "log
        method"}
    lr_neg: {value: 0.27144535840188017, low: 0.1342621775301113, high: 0.5487962727358582, method: "log
        method"}
    dor: {value: 9.857142857142858, low: 3.254528196608718, high: 29.854792902814147, method: "log method"}
    tp: {value: 30.0, low: 21.438809211269426, high: 38.2194468523134, method: "Dirichlet"}
    fp: {value: 10.0, low: 5.046485786859654, high: 17.093438323155784, method: "Dirichlet"}
    fn: {value: 7.0, low: 2.9124618303842986, high: 13.106875510143611, method: "Dirichlet"}
    tn: {value: 23.0, low: 15.267113665128674, high: 30.96065373634196, method: "Dirichlet"}
    auc: {value: 0.8816543816543817, low: 0.8034076089108745, high: 0.9599011543978889, method: "DeLong"}
    auc_small_sample: {value: 0.8816543816543817, low: 0.7745466914933524, high: 0.9417072517502708, method: "padded
        Wilson"}
    average_precision: {value: 0.8849394876227803, low: 0.6942802190923747, high: 0.9497160141335033,
      method: "padded Wilson"}
  verdict: "pass"
  criteria:
  - metric: "auc"
    comparator: ">="
    mark: 0.6
    verdict: "pass"
    estimate: {value: 0.8816543816543817, low: 0.7745466914933524, high: 0.9417072517502708, method: "padded
        Wilson"}
  - metric: "lr_pos"
    comparator: ">="
    mark: 1.2
    verdict: "pass"
    estimate: {value: 2.675675675675676, low: 1.614995607658911, high: 5.079991729847342, method: "Dirichlet"}
  subgroups: []
  reliability: []
  shift:
  - {aspect: "prevalence", size: 0.07142857142857145, p: 0.39797656960069716, matters: false}
  - {aspect: "positive scores", size: 0.1908783783783784, p: 0.5727851920809065, matters: false}
  - {aspect: "negative scores", size: 0.30303030303030304, p: 0.07803814982087932, matters: false}
  warnings: []
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQCa0P9gBge+nnh0t/XrM4J8eH3C1Cz6xAWOHGtkmk8pgzboFJJWa9l8FxtklqFzwGPGzuegRatsbExEAJL5/2Qs=
