# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "3be5b1f6ed9ce5199920f7dc17371f65a0a3b9253ef6edbeacf191b4840b1c50"
ruling:
  status: "confirmatory"
  because: "The lock came before the first look at these subjects."
  amends: null
  override: null
model_checked: null
data:
  identity:
    path: "test.parquet"
    sha256: "afc7dee0667aaf3b0f58fea3f800704ac55c8edf8950bdcd4be167969f12ce42"
    content: "fb909558b3ebf28f133890a74359e852a2a9ae97cfc3ec55ab00c09621b5a071"
    scores: "0f8673bac77520fab151b53d07c557e974273fd2773a6b0546fe0dca903d76e4"
    ids: null
    label_order: ""
    label_column: "label"
    positives: 20
    negatives: 20
  reading: {score: "score", label: "label"}
  format: {}
  rows: 40
  subjects: 40
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "c3822e74262e894fdd9920c170097ead8842ba0c00a77b63579e9f59fb63d207"
outcome: "bdf7257e8a59e8bc3f3b55bdfa783b70a4d02ba5d5e270e35c5aa201fe0113c4"
origin:
  created: "2027-01-04T12:47:06Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "3be5b1f6ed9ce5199920f7dc17371f65a0a3b9253ef6edbeacf191b4840b1c50"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of selection.parquet was found, but without IDs in both files, subjects that were
    rescored and reordered cannot be recognised."
notes: []
assessment:
  counts: {tp: 19, fp: 3, fn: 1, tn: 17}
  metrics:
    sensitivity: {value: 0.95, low: 0.7512672372279723, high: 0.9987349105020502, method: "Clopper-Pearson"}
    specificity: {value: 0.85, low: 0.621073173454686, high: 0.9679290628145363, method: "Clopper-Pearson"}
    ppv: {value: 0.8636363636363636, low: 0.6508779027425919, high: 0.9709441488712534, method: "Clopper-Pearson"}
    npv: {value: 0.9444444444444444, low: 0.7270564003266315, high: 0.9985944438326306, method: "Clopper-Pearson"}
    fpr: {value: 0.15, low: 0.032070937185463715, high: 0.37892682654531396, method: "Clopper-Pearson"}
    fnr: {value: 0.05, low: 0.0012650894979498047, high: 0.24873276277202777, method: "Clopper-Pearson"}
    accuracy: {value: 0.9, low: 0.7633626001239001, high: 0.9720745847057807, method: "Clopper-Pearson"}
    flag_rate: {value: 0.55, low: 0.38490679453401333, high: 0.7074116499601201, method: "Clopper-Pearson"}
    prevalence: {value: 0.5, low: 0.33801781373723455, high: 0.6619821862627655, method: "Clopper-Pearson"}
    balanced_accuracy: {value: 0.8999999999999999, low: 0.7570616165158095, high: 0.9647064480082865,
      method: "Dirichlet"}
    youden: {value: 0.7999999999999999, low: 0.5141232330316192, high: 0.9294128960165733, method: "Dirichlet"}
    gmean: {value: 0.8986100377805715, low: 0.749442272730341, high: 0.9644032441865137, method: "Dirichlet"}
    corner_distance: {value: 0.15811388300841897, low: 0.056302729735130196, high: 0.38345969455844503,
      method: "Dirichlet"}
    f1: {value: 0.9047619047619048, low: 0.7500246258124063, high: 0.9692815268856725, method: "Dirichlet"}
    f2: {value: 0.9313725490196079, low: 0.7713330235015086, high: 0.9803599563582881, method: "Dirichlet"}
    jaccard: {value: 0.8260869565217391, low: 0.6121881100452025, high: 0.9504923546942066, method: "Clopper-Pearson"}
    mcc: {value: 0.8040302522073697, low: 0.5221751774693425, high: 0.9293786257960467, method: "Dirichlet"}
    kappa: {value: 0.8, low: 0.5067124514430131, high: 0.928455439338286, method: "Dirichlet"}
    lr_pos: {value: 6.333333333333333, low: 2.2204779836423394, high: 18.064178706836465, method: "log
        method"}
    lr_neg: {value: 0.058823529411764705, low: 0.00863094774732826, high: 0.4009070282609306, method: "log
        method"}
    dor: {value: 107.66666666666667, low: 10.208043722446304, high: 1135.5859581225548, method: "log method"}
    tp: {value: 19.0, low: 12.388984124469696, high: 25.07908000883922, method: "Dirichlet"}
    fp: {value: 3.0, low: 0.7261042961562365, high: 7.613609868504033, method: "Dirichlet"}
    fn: {value: 1.0, low: 0.05223577630950007, high: 4.677718841009962, method: "Dirichlet"}
    tn: {value: 17.0, low: 10.627098028650726, high: 23.16472972037215, method: "Dirichlet"}
    auc: {value: 0.9875, low: 0.965300479052773, high: 1.0, method: "DeLong"}
    auc_small_sample: {value: 0.9875, low: 0.8622584920001959, high: 0.9989979645928954, method: "padded
        Wilson"}
    average_precision: {value: 0.9887163561076606, low: 0.7910063593270944, high: 0.9991802797567734,
      method: "padded Wilson"}
  verdict: "pass"
  criteria:
  - metric: "auc_small_sample"
    comparator: ">="
    mark: 0.6
    verdict: "pass"
    estimate: {value: 0.9875, low: 0.8622584920001959, high: 0.9989979645928954, method: "padded Wilson"}
  subgroups: []
  reliability: []
  shift:
  - {aspect: "prevalence", size: 0.09999999999999998, p: 0.3686882693617817, matters: false}
  - {aspect: "positive scores", size: 0.15000000000000002, p: 1.0, matters: false}
  - {aspect: "negative scores", size: 0.3916666666666666, p: 0.07038166314683492, matters: false}
  warnings:
  - code: "few-cases"
    message: "The data hold 20 positive subjects and 20 negative subjects. With under 30 in a class, the
      figures that rest on it are very uncertain."
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghcItjlA9sQMuf5ex3tryrZxMC4gAX/RDhGO1VrmLqwwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQFeFFTHu5UqVxY2qLLDwsaj2AmhQNDkOtFfZFm9sbwXxjv6GYtmevztopDKmJxn+zYZKYTs8sZSyNvhpWAUIJw0=
