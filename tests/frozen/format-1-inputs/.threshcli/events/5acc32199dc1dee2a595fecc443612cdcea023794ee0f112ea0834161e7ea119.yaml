# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "ec20795a0b6c0b5824b41505939ae7c23fbd3c958672116155a2a0f6ea9099bb"
ruling:
  status: "exploratory"
  because: "A refusal was overridden. Subjects of test.parquet were seen in the evaluation of test.parquet
    under lock a3e222b59929 (2027-01-04T11:40:17Z, by maintainers, event 1e3041468ea3), and lock ec20795a0b6c
    did not come before that. The evidence: the IDs are the very same."
  amends: null
  override: "The threshold was set after the look"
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
request: "7b063539a6e0758936fa3bdd0d1803c45dd9cfbe55cc70eea18c5592a66034f3"
outcome: "189446b1ce7bf59326d633618c61e23c0a076f534bb52afe7ea8aed1dfe9a2fa"
origin:
  created: "2027-01-04T11:40:20Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "ec20795a0b6c0b5824b41505939ae7c23fbd3c958672116155a2a0f6ea9099bb"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of anonymous-selection.csv, anonymous-test.csv, tally-selection.csv and 3 more was
    found, but without IDs in both files, subjects that were rescored and reordered cannot be recognised."
notes: []
assessment:
  counts: {tp: 37, fp: 16, fn: 0, tn: 17}
  metrics:
    sensitivity: {value: 1.0, low: 0.9051094125850101, high: 1.0, method: "Clopper-Pearson"}
    specificity: {value: 0.5151515151515151, low: 0.33544447838855584, high: 0.6920365563952677, method: "Clopper-Pearson"}
    ppv: {value: 0.6981132075471698, low: 0.5565659841604229, high: 0.8165979838178479, method: "Clopper-Pearson"}
    npv: {value: 1.0, low: 0.8049356770309068, high: 1.0, method: "Clopper-Pearson"}
    fpr: {value: 0.48484848484848486, low: 0.3079634436047322, high: 0.6645555216114442, method: "Clopper-Pearson"}
    fnr: {value: 0.0, low: 0.0, high: 0.09489058741498987, method: "Clopper-Pearson"}
    accuracy: {value: 0.7714285714285715, low: 0.655524990554389, high: 0.8633430194237376, method: "Clopper-Pearson"}
    flag_rate: {value: 0.7571428571428571, low: 0.639884758007587, high: 0.8517109722037493, method: "Clopper-Pearson"}
    prevalence: {value: 0.5285714285714286, low: 0.405527600754784, high: 0.6491215447843224, method: "Clopper-Pearson"}
    balanced_accuracy: {value: 0.7575757575757576, low: 0.6579780179494807, high: 0.8392780998349674,
      method: "Dirichlet"}
    youden: {value: 0.5151515151515151, low: 0.3159560358989614, high: 0.6785561996699349, method: "Dirichlet"}
    gmean: {value: 0.7177405625652734, low: 0.5807531492411975, high: 0.8247588173932883, method: "Dirichlet"}
    corner_distance: {value: 0.48484848484848486, low: 0.31690108935966194, high: 0.6571780917267358,
      method: "Dirichlet"}
    f1: {value: 0.8222222222222222, low: 0.712903840736201, high: 0.895388884679111, method: "Dirichlet"}
    f2: {value: 0.9203980099502488, low: 0.8407009797548167, high: 0.9540744992545914, method: "Dirichlet"}
    jaccard: {value: 0.6981132075471698, low: 0.5565659841604229, high: 0.8165979838178479, method: "Clopper-Pearson"}
    mcc: {value: 0.5996949863182188, low: 0.3996814072027496, high: 0.7282315057618023, method: "Dirichlet"}
    kappa: {value: 0.5290159798149706, low: 0.31997695043598856, high: 0.6944174044243011, method: "Dirichlet"}
    lr_pos: {value: 2.0625, low: 1.487323377690529, high: 3.136560038557062, method: "Dirichlet"}
    lr_neg: {value: 0.0, low: 0.0, high: 0.1683037086077782, method: "Dirichlet"}
    dor: {value: .inf, low: 10.098531590171566, high: .inf, method: "Dirichlet"}
    tp: {value: 37.0, low: 27.89585047578182, high: 44.976997720730886, method: "Dirichlet"}
    fp: {value: 16.0, low: 9.47005127507255, high: 23.65046473813674, method: "Dirichlet"}
    fn: {value: 0.0, low: 0.0, high: 2.969014396631424, method: "Dirichlet"}
    tn: {value: 17.0, low: 10.12908634537499, high: 24.809016950618, method: "Dirichlet"}
    auc: {value: 0.8816543816543817, low: 0.8034076089108745, high: 0.9599011543978889, method: "DeLong"}
    auc_small_sample: {value: 0.8816543816543817, low: 0.7745466914933524, high: 0.9417072517502708, method: "padded
        Wilson"}
    average_precision: {value: 0.8849394876227803, low: 0.6942802190923747, high: 0.9497160141335033,
      method: "padded Wilson"}
  verdict: "pass"
  criteria:
  - metric: "sensitivity"
    comparator: ">="
    mark: 0.5
    verdict: "pass"
    estimate: {value: 1.0, low: 0.9051094125850101, high: 1.0, method: "Clopper-Pearson"}
  subgroups: []
  reliability: []
  shift: []
  warnings: []
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQOcEmVrow1g0DDp2eTD0X+npz6humCXuNXj/G8PFIZauMJdot8OWokiGOkzfvtPMb+7zweDBWqwLpScUYuHKDQ8=
