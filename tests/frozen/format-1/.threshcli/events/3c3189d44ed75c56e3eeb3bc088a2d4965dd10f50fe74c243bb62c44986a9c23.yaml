# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "734768c623d79cbfc20c5880ccb1ad484d295eebcad9cf15554e4443909f0192"
ruling:
  status: "secondary"
  because: "This threshold had its first test in the evaluation of test.csv under lock 734768c623d7 (2027-01-02T17:34:38Z,
    by maintainers, event bc3c46c1ebfe)."
  amends: null
  override: null
model_checked: null
data:
  identity:
    path: "plain.csv"
    sha256: "690219dc835dc3ed3d9d5cf7b58b3b99326c1075b13f5d4f7e37244f0e37fc68"
    content: "e688886ad087502440baf01f1301eca66dee26149cc39567ab4700bced9868a0"
    scores: "b2d53a495f361ec46a73ff813d533bc8db7ad191a8d71114ce4f20eac5647452"
    ids: null
    label_order: "33d2c2f8964eaf292a29fd034553cf8b62ede8c2c3fca8cb80fd9b10deba22d1"
    label_column: "label"
    positives: 41
    negatives: 49
  reading: {score: "score", label: "label", drop_missing: true}
  format: {}
  rows: 90
  subjects: 90
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "94e036189a06e9bf2c9fa5d379daa436e699ef70acf97cdaa335bf6d79c947cb"
outcome: "6a64a626f9c46118f0620437e8293d549268c1300339dc508888427f433f17a0"
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "b79cc4b425c7b7d9c01d491a1180b714202e3e2e84553d53f0d0396820feead7"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of validation.csv, counts.csv, test.csv was found, but without IDs in both files,
    subjects that were rescored and reordered cannot be recognised."
notes: []
assessment:
  counts: {tp: 33, fp: 14, fn: 8, tn: 35}
  metrics:
    sensitivity: {value: 0.8048780487804879, low: 0.6598641481293658, high: 0.8976556261484198, method: "Wilson"}
    specificity: {value: 0.7142857142857143, low: 0.5759111649221991, high: 0.8215040554118739, method: "Wilson"}
    ppv: {value: 0.7021276595744681, low: 0.5602232608095393, high: 0.8134874949539516, method: "Wilson"}
    npv: {value: 0.813953488372093, low: 0.6738299634272562, high: 0.9025824857100379, method: "Wilson"}
    fpr: {value: 0.2857142857142857, low: 0.1784959445881261, high: 0.42408883507780093, method: "Wilson"}
    fnr: {value: 0.1951219512195122, low: 0.10234437385158027, high: 0.3401358518706342, method: "Wilson"}
    accuracy: {value: 0.7555555555555555, low: 0.6575162887069911, high: 0.8326721693379084, method: "Wilson"}
    flag_rate: {value: 0.5222222222222223, low: 0.4202456391287088, high: 0.6223794441795433, method: "Wilson"}
    prevalence: {value: 0.45555555555555555, low: 0.35659616907557784, high: 0.5581536643079178, method: "Wilson"}
    balanced_accuracy: {value: 0.759581881533101, low: 0.6571436805810023, high: 0.8399056466439946, method: "Dirichlet"}
    youden: {value: 0.5191637630662022, low: 0.31428736116200456, high: 0.6798112932879892, method: "Dirichlet"}
    gmean: {value: 0.7582301049061971, low: 0.6520597810039985, high: 0.8381985603406888, method: "Dirichlet"}
    corner_distance: {value: 0.34598443448937727, low: 0.23444326858368808, high: 0.49779844696985126,
      method: "Dirichlet"}
    f1: {value: 0.75, low: 0.6288483567570269, high: 0.8392020492490218, method: "Dirichlet"}
    f2: {value: 0.7819905213270142, low: 0.6535237738575771, high: 0.8712085420771366, method: "Dirichlet"}
    jaccard: {value: 0.6, low: 0.46812799210121386, high: 0.718815027675369, method: "Wilson"}
    mcc: {value: 0.5176201607505856, low: 0.3106964071293714, high: 0.6764514133694892, method: "Dirichlet"}
    kappa: {value: 0.5130349237579931, low: 0.30421604368718025, high: 0.6727364126615313, method: "Dirichlet"}
    lr_pos: {value: 2.817073170731707, low: 1.7648007097356453, high: 4.496769071701664, method: "log
        method"}
    lr_neg: {value: 0.2731707317073171, low: 0.14312037604659086, high: 0.5213950013464106, method: "log
        method"}
    dor: {value: 10.3125, low: 3.8306540252958876, high: 27.762271285197972, method: "log method"}
    tp: {value: 33.0, low: 23.743285604859306, high: 42.20922554084851, method: "Dirichlet"}
    fp: {value: 14.0, low: 7.944741120877853, high: 21.720139048075183, method: "Dirichlet"}
    fn: {value: 8.0, low: 3.569343855882852, high: 14.613084448185809, method: "Dirichlet"}
    tn: {value: 35.0, low: 25.433129881160877, high: 44.2110538940326, method: "Dirichlet"}
    auc: {value: 0.8282727725236436, low: 0.7445581724174666, high: 0.9119873726298207, method: "DeLong"}
    auc_small_sample: {value: 0.8282727725236436, low: 0.7257720084537647, high: 0.8978530845527618, method: "padded
        Wilson"}
    average_precision: {value: 0.8119062509440016, low: 0.6230308751593575, high: 0.8957445403774529,
      method: "padded Wilson"}
  verdict: null
  criteria: []
  subgroups: []
  reliability: []
  shift: []
  warnings: []
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQArrnj1HA/30pcVuhsgIRr+V6XBEGh9g9JPvA9rVHPN0U10+wXPRtkd3jZhq+TMxQwuS4g6O7SU2KIktSxvT4wE=
