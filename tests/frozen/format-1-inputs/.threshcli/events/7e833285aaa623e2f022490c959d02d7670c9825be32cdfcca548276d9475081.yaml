# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "eb470812ce53e66d0d734f5a2233cda733e8cd59ef39befc515f6e2929c09b64"
ruling:
  status: "confirmatory"
  because: "The lock came before the first look at these subjects."
  amends: null
  override: null
model_checked: null
data:
  identity:
    path: "tally-test.csv"
    sha256: "1f866097ceb8774626eb8da7751176e70231f4484aeb523b9ddb4cada5083fe3"
    content: "bf847ebcf2b91fde3e91666d4a56dadfb025a2fbbedab363bfec4c6e8b4ba022"
    scores: "86f933a0f9d3c0b07118b39c673f9cf007a034396ca501b92b042726f1610c9c"
    ids: null
    label_order: ""
    label_column: "label"
    positives: 67
    negatives: 98
  reading: {score: "score", label: "label", count: "n"}
  format: {}
  rows: 8
  subjects: 165
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "c16ffe1db8dfca85fb4aae7007ea167cb05d7ab918fcb5b938d0b477e2d2e3e9"
outcome: "effded67c9b310f33948177f202b9211cb21f72f7f294b85137410c582b5a77b"
origin:
  created: "2027-01-04T11:40:18Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "eb470812ce53e66d0d734f5a2233cda733e8cd59ef39befc515f6e2929c09b64"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of selection.parquet, test.parquet, anonymous-selection.csv and 2 more was found,
    but without IDs in both files, subjects that were rescored and reordered cannot be recognised."
notes: []
assessment:
  counts: {tp: 55, fp: 15, fn: 12, tn: 83}
  metrics:
    sensitivity: {value: 0.8208955223880597, low: 0.7125251075208199, high: 0.8944640866011804, method: "Wilson"}
    specificity: {value: 0.8469387755102041, low: 0.7627113247514551, high: 0.9049931718988073, method: "Wilson"}
    ppv: {value: 0.7857142857142857, low: 0.6760881373652111, high: 0.8656129698289221, method: "Wilson"}
    npv: {value: 0.8736842105263158, low: 0.7920785988097696, high: 0.9262434580186243, method: "Wilson"}
    fpr: {value: 0.15306122448979592, low: 0.0950068281011927, high: 0.23728867524854486, method: "Wilson"}
    fnr: {value: 0.1791044776119403, low: 0.10553591339881961, high: 0.28747489247918, method: "Wilson"}
    accuracy: {value: 0.8363636363636363, low: 0.7723868813989553, high: 0.8850345882762122, method: "Wilson"}
    flag_rate: {value: 0.42424242424242425, low: 0.3513982260437973, high: 0.5005338753807146, method: "Wilson"}
    prevalence: {value: 0.40606060606060607, low: 0.33409149951635214, high: 0.4823043062500425, method: "Wilson"}
    balanced_accuracy: {value: 0.8339171489491319, low: 0.7633868168744014, high: 0.8862554435102394,
      method: "Dirichlet"}
    youden: {value: 0.6678342978982639, low: 0.5267736337488027, high: 0.7725108870204789, method: "Dirichlet"}
    gmean: {value: 0.8338154763214416, low: 0.7616018444186073, high: 0.8862554391360303, method: "Dirichlet"}
    corner_distance: {value: 0.23559743704667443, low: 0.16215958947416503, high: 0.34122039085485323,
      method: "Dirichlet"}
    f1: {value: 0.8029197080291971, low: 0.7113705454974322, high: 0.8673144266594868, method: "Dirichlet"}
    f2: {value: 0.8136094674556213, low: 0.7152119852096496, high: 0.8835016120639976, method: "Dirichlet"}
    jaccard: {value: 0.6707317073170732, low: 0.5633838807286914, high: 0.7627988331332256, method: "Wilson"}
    mcc: {value: 0.6636029925881988, low: 0.5250527197349866, high: 0.7680855326238841, method: "Dirichlet"}
    kappa: {value: 0.6631379962192817, low: 0.5225108945778749, high: 0.7669682334084903, method: "Dirichlet"}
    lr_pos: {value: 5.36318407960199, low: 3.3220833061532375, high: 8.658345026573956, method: "log method"}
    lr_neg: {value: 0.21147275669843554, low: 0.12578896514433327, high: 0.35552185976188044, method: "log
        method"}
    dor: {value: 25.36111111111111, low: 11.035788909370138, high: 58.28182851921123, method: "log method"}
    tp: {value: 55.0, low: 42.699572189448325, high: 68.13276700471604, method: "Dirichlet"}
    fp: {value: 15.0, low: 8.67503797198599, high: 23.591101602942967, method: "Dirichlet"}
    fn: {value: 12.0, low: 6.395372566637239, high: 20.165119789442112, method: "Dirichlet"}
    tn: {value: 83.0, low: 69.0682997584642, high: 95.30097880095205, method: "Dirichlet"}
    auc: {value: 0.8684891867194638, low: 0.8118726149382024, high: 0.9251057585007253, method: "DeLong"}
    auc_small_sample: {value: 0.8684891867194638, low: 0.7993452721452095, high: 0.9163015296575449, method: "padded
        Wilson"}
    average_precision: {value: 0.781538914374735, low: 0.6583011778656325, high: 0.8615128638492314, method: "padded
        Wilson"}
  verdict: null
  criteria: []
  subgroups: []
  reliability: []
  shift:
  - {aspect: "prevalence", size: -0.0013468013468013185, p: 0.9802236655188094, matters: false}
  - {aspect: "positive scores", size: 0.06761646313885117, p: 1.0, matters: false}
  - {aspect: "negative scores", size: 0.09438775510204084, p: 0.8428732737647392, matters: false}
  warnings: []
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQHOgP3MXsMWu2N6uBIrJ0GiKKK1vE5rc8b79i/VosFkpR+RMrdCmL/HFF4mUz+IrZEHH/0jsg13S2xAayZfyTw4=
