# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "5c7ccd662ca419400c89dffabb0e02e7ccaaa10c6b08ad522e6f3a7f54aaf911"
ruling:
  status: "confirmatory"
  because: "The lock came before the first look at these subjects."
  amends: null
  override: null
model_checked: null
data:
  identity:
    path: "patients-test.csv"
    sha256: "767e5dc98da4b3fa6b3d3fcb2bdf0670cafd137433a41f79f1178723550fd655"
    content: "86085d3e20836d1f59c0905c8cb7ec3b863419c4524ce5a0a63d2830ae1484d9"
    scores: "6fe90442cc9d1097021b2e3359a919f5ad3ab6bf919799d3caab7e087f059583"
    ids: null
    label_order: "296f406558de29b0ed61b1702c0082e0ccfd76361fac47740b3d3289d5e85f72"
    label_column: "status"
    positives: 27
    negatives: 43
  reading: {score: "marker", label: "status", positive: "case"}
  format: {}
  rows: 70
  subjects: 70
  repeated: false
  labels:
  - "case"
  - "control"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "62ab5b65f2f612119d986dc80598a27dd3fabb5284ce7d212b0033febc4626d1"
outcome: "d477b9c36a001e95e797edd9644e9726f6e2a562b1373b6d328b647a9e9215cf"
origin:
  created: "2027-01-04T11:40:19Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "5c7ccd662ca419400c89dffabb0e02e7ccaaa10c6b08ad522e6f3a7f54aaf911"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of selection.parquet, test.parquet, anonymous-selection.csv and 4 more was found,
    but without IDs in both files, subjects that were rescored and reordered cannot be recognised."
notes:
- "Selection required specificity >= 0.8, and the test data give 0.6512. Sampling variation alone often
  does that, so it is no failure: only --accept is a gate."
assessment:
  counts: {tp: 24, fp: 15, fn: 3, tn: 28}
  metrics:
    sensitivity: {value: 0.8888888888888888, low: 0.7194219918172018, high: 0.9614796517169016, method: "Wilson"}
    specificity: {value: 0.6511627906976745, low: 0.5017178199285205, high: 0.7758141000264728, method: "Wilson"}
    ppv: {value: 0.6153846153846154, low: 0.45899061456925083, high: 0.7510862653443865, method: "Wilson"}
    npv: {value: 0.9032258064516129, low: 0.7510006155660718, high: 0.9665353558368025, method: "Wilson"}
    fpr: {value: 0.3488372093023256, low: 0.22418589997352711, high: 0.4982821800714795, method: "Wilson"}
    fnr: {value: 0.1111111111111111, low: 0.03852034828309841, high: 0.28057800818279816, method: "Wilson"}
    accuracy: {value: 0.7428571428571429, low: 0.6297386985284517, high: 0.8307072425865615, method: "Wilson"}
    flag_rate: {value: 0.5571428571428572, low: 0.44083551053187997, high: 0.6675047109069466, method: "Wilson"}
    prevalence: {value: 0.38571428571428573, low: 0.280476913015389, high: 0.5028426441069577, method: "Wilson"}
    balanced_accuracy: {value: 0.7700258397932817, low: 0.6557839155944055, high: 0.8520698164537497,
      method: "Dirichlet"}
    youden: {value: 0.5400516795865633, low: 0.311567831188811, high: 0.7041396329074994, method: "Dirichlet"}
    gmean: {value: 0.7607965362099409, low: 0.6424502194817707, high: 0.8465753251858649, method: "Dirichlet"}
    corner_distance: {value: 0.3661052821336783, low: 0.2408191170932409, high: 0.5304413064045878, method: "Dirichlet"}
    f1: {value: 0.7272727272727273, low: 0.5837909527951859, high: 0.8326873300133815, method: "Dirichlet"}
    f2: {value: 0.8163265306122449, low: 0.6726110987582318, high: 0.8995241885072061, method: "Dirichlet"}
    jaccard: {value: 0.5714285714285714, low: 0.42206239878104584, high: 0.7088234882381392, method: "Wilson"}
    mcc: {value: 0.5292224762458141, low: 0.30740734841388917, high: 0.6927774713996473, method: "Dirichlet"}
    kappa: {value: 0.4988066825775656, low: 0.279174398628048, high: 0.6716472469057467, method: "Dirichlet"}
    lr_pos: {value: 2.5481481481481483, low: 1.658277222479631, high: 3.9155449383799232, method: "log
        method"}
    lr_neg: {value: 0.17063492063492064, low: 0.057423778796351486, high: 0.5070421478764756, method: "log
        method"}
    dor: {value: 14.933333333333334, low: 3.855121921027859, high: 57.846275425962844, method: "log method"}
    tp: {value: 24.0, low: 16.205321450175326, high: 32.107383392206366, method: "Dirichlet"}
    fp: {value: 15.0, low: 8.848038787719227, high: 22.535388254760058, method: "Dirichlet"}
    fn: {value: 3.0, low: 0.7010131808429989, high: 7.6954372768798045, method: "Dirichlet"}
    tn: {value: 28.0, low: 19.520078502998064, high: 36.06357472086041, method: "Dirichlet"}
    auc: {value: 0.8639104220499569, low: 0.7744441843536302, high: 0.9533766597462837, method: "DeLong"}
    auc_small_sample: {value: 0.8639104220499569, low: 0.7421187916305738, high: 0.9333485077031942, method: "padded
        Wilson"}
    average_precision: {value: 0.8388549030175438, low: 0.6147011953202184, high: 0.9219331683784995,
      method: "padded Wilson"}
  verdict: null
  criteria: []
  subgroups: []
  reliability: []
  shift:
  - {aspect: "prevalence", size: -0.02857142857142858, p: 0.7300697275800421, matters: false}
  - {aspect: "positive scores", size: 0.20306513409961682, p: 0.6313008873125918, matters: false}
  - {aspect: "negative scores", size: 0.22688598979013047, p: 0.23046142829733438, matters: false}
  warnings:
  - code: "few-cases"
    message: "The data hold 27 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQBSkQ4KSZjYPN5qdlWuh85lq/Pruiva/o71MoDKGytxc7r2g7eu4RYh79tncP0wg+jTOrs8Yp3K1sWPDXxC9Aww=
