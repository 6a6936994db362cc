# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "734768c623d79cbfc20c5880ccb1ad484d295eebcad9cf15554e4443909f0192"
ruling:
  status: "exploratory"
  because: "A refusal was overridden. Subjects of validation.csv were seen in the selection on validation.csv
    (2027-01-02T17:34:38Z, by maintainers, event fcd66ca71e8e), and lock 734768c623d7 did not come before
    that. The evidence: the IDs are the very same."
  amends: null
  override: "To keep an override on record"
model_checked: null
data:
  identity:
    path: "validation.csv"
    sha256: "91f278e5e9fa80f807d5fcdb4aa7685822f1498e034b3d8aebbedb4a73d02a25"
    content: "270ce588d6ef10250a099193304d3099e32f753c865972f1c93545988e325a3c"
    scores: "1e5d98ccbecd4d53c4f552c28d11a98411f3dad333b155f10fd1c17e06fe9db0"
    ids: "234097b701475fe5dee385817d4939ad96488642b1fd2d46f6dd976e7c1e412c"
    label_order: "cf24dc5c1be68eda73fca228d91ef2c8de92433d67b4b570d49087aeb84e3bdf"
    label_column: "label"
    positives: 27
    negatives: 53
  reading: {score: "score", label: "label", id: "id", drop_missing: true}
  format: {}
  rows: 80
  subjects: 80
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 1, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
request: "a04bbde4eeb02cc17915eb57112d6c81914649d40e148a7980335138ed7aa21e"
outcome: "337bcb6f7548acfe5beb0ce3ce003c6a3213d2a98b68c6b26d694890da4abf07"
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "bc3c46c1ebfe9e99185f49f67d2173dcf4cf85309e5a76dfe1373f078391b6fc"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of counts.csv was found, but without IDs in both files, subjects that were rescored
    and reordered cannot be recognised."
notes: []
assessment:
  counts: {tp: 21, fp: 10, fn: 6, tn: 43}
  metrics:
    sensitivity: {value: 0.7777777777777778, low: 0.5924307113336743, high: 0.8939276054763996, method: "Wilson"}
    specificity: {value: 0.8113207547169812, low: 0.6864154091329746, high: 0.8941467489231409, method: "Wilson"}
    ppv: {value: 0.6774193548387096, low: 0.5014100930808565, high: 0.8143057343364082, method: "Wilson"}
    npv: {value: 0.8775510204081632, low: 0.7575560270624349, high: 0.9426517420975985, method: "Wilson"}
    fpr: {value: 0.18867924528301888, low: 0.10585325107685914, high: 0.3135845908670254, method: "Wilson"}
    fnr: {value: 0.2222222222222222, low: 0.1060723945236004, high: 0.40756928866632575, method: "Wilson"}
    accuracy: {value: 0.8, low: 0.6995375627182916, high: 0.8729715595603921, method: "Wilson"}
    flag_rate: {value: 0.3875, low: 0.28824565125305074, high: 0.49706342789244284, method: "Wilson"}
    prevalence: {value: 0.3375, low: 0.24345612608081602, high: 0.4464347660182303, method: "Wilson"}
    balanced_accuracy: {value: 0.7945492662473794, low: 0.676960091661162, high: 0.8788872931920341, method: "Dirichlet"}
    youden: {value: 0.5890985324947589, low: 0.3539201833223241, high: 0.7577745863840681, method: "Dirichlet"}
    gmean: {value: 0.7943722387324239, low: 0.6724665372665634, high: 0.8782539694671171, method: "Dirichlet"}
    corner_distance: {value: 0.29151770726656095, low: 0.1751056800609014, high: 0.4728200876690357, method: "Dirichlet"}
    f1: {value: 0.7241379310344828, low: 0.5621341855445913, high: 0.8378039339148896, method: "Dirichlet"}
    f2: {value: 0.7553956834532374, low: 0.5884325972561364, high: 0.8681885630505222, method: "Dirichlet"}
    jaccard: {value: 0.5675675675675675, low: 0.40914181090168095, high: 0.7132828072284269, method: "Wilson"}
    mcc: {value: 0.5717798821539619, low: 0.3454439806011594, high: 0.738190752958154, method: "Dirichlet"}
    kappa: {value: 0.5684423465947404, low: 0.3405897936827721, high: 0.7338884534661902, method: "Dirichlet"}
    lr_pos: {value: 4.122222222222222, low: 2.2769352749641443, high: 7.462977202832568, method: "log
        method"}
    lr_neg: {value: 0.2739018087855297, low: 0.13365450647597357, high: 0.5613144130644878, method: "log
        method"}
    dor: {value: 15.05, low: 4.819507575003185, high: 46.997021267229854, method: "log method"}
    tp: {value: 21.0, low: 13.636993087301443, high: 29.516057080545185, method: "Dirichlet"}
    fp: {value: 10.0, low: 5.084756996725993, high: 17.02526670214173, method: "Dirichlet"}
    fn: {value: 6.0, low: 2.282335192278834, high: 11.953465685677507, method: "Dirichlet"}
    tn: {value: 43.0, low: 33.42622751520468, high: 51.52500670681962, method: "Dirichlet"}
    auc: {value: 0.8825995807127882, low: 0.8046518247236308, high: 0.9605473367019456, method: "DeLong"}
    auc_small_sample: {value: 0.8825995807127882, low: 0.7715525768185624, high: 0.9436122586541322, method: "padded
        Wilson"}
    average_precision: {value: 0.8209114162595603, low: 0.5814102427446892, high: 0.91584053561468, method: "padded
        Wilson"}
  verdict: null
  criteria: []
  subgroups: []
  reliability: []
  shift: []
  warnings:
  - code: "few-cases"
    message: "The data hold 27 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQAy4XXAo9HtDpVQrSq5iA+qfWrIVy+v3lBNs6tJ5QXhR6GTZQsAoRzlFlR0vNP6I1GaJCeI4TkELk2KGUlwWiAI=
