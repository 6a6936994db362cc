# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "6f337379a403470526d0db1226626613be9b06e761a83767f4b25acea749ecc4"
ruling:
  status: "confirmatory"
  because: "The lock came before the first look at these subjects."
  amends: null
  override: null
model_checked: true
data:
  identity:
    path: "test.csv"
    sha256: "227b4bb18abd37e9f6a7a699d0b31ff71dbeea907ee1e1039122c3e2a4aceb72"
    content: "9bfa71484c39d51fcbe557593ee245d272cd03d5f93caaf9cd65dd49648580ef"
    scores: "b4731ffcd479c7312e96cad831cf573465b11643d39ad0d9b52b34bc22f93b2d"
    ids: "fee2896f7356fd3f5b52af75a906e38dfe1ecfcac701336e111a401bedbc613d"
    label_order: "4e84efcc08bca0db39e257467ce1c6f8e61626bab01f6ecfb875d0fc17ddfad2"
    label_column: "label"
    positives: 29
    negatives: 51
  reading:
    score: "score"
    label: "label"
    id: "id"
    by:
    - "site"
    time: "day"
    drop_missing: true
    probability: true
  format: {}
  rows: 80
  subjects: 80
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 1, negatives: 0, unlabelled: 0}
  period: {kind: "date", earliest: 1780272000.0, latest: 1782604800.0}
  stamped: false
overlaps: []
request: "8c7738293674c5c3b9a7bae660c7435a68421953a67102a61600562b55190608"
outcome: "996afe040ba1ef1b3867363b98ef9e28710506004537f9e10d4bc9f8fa038aa6"
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "e22eae84018e6ceaacf61779c7598855d47817ddbc56196a359be9dd57639720"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of counts.csv was found, but without IDs in both files, subjects that were rescored
    and reordered cannot be recognised."
notes: []
assessment:
  counts: {tp: 26, fp: 8, fn: 3, tn: 43}
  metrics:
    sensitivity: {value: 0.896551724137931, low: 0.7264848021075772, high: 0.9781362631701463, method: "Clopper-Pearson"}
    specificity: {value: 0.8431372549019608, low: 0.7141237132684408, high: 0.9297591665426912, method: "Clopper-Pearson"}
    ppv: {value: 0.7647058823529411, low: 0.5882921580928332, high: 0.8925381842249919, method: "Clopper-Pearson"}
    npv: {value: 0.9347826086956522, low: 0.8210356111272488, high: 0.9863432280865544, method: "Clopper-Pearson"}
    fpr: {value: 0.1568627450980392, low: 0.0702408334573088, high: 0.2858762867315592, method: "Clopper-Pearson"}
    fnr: {value: 0.10344827586206896, low: 0.02186373682985365, high: 0.2735151978924229, method: "Clopper-Pearson"}
    accuracy: {value: 0.8625, low: 0.7672791291752743, high: 0.9293121672961213, method: "Clopper-Pearson"}
    flag_rate: {value: 0.425, low: 0.31510976545234204, high: 0.5406111885690619, method: "Clopper-Pearson"}
    prevalence: {value: 0.3625, low: 0.25789489537161797, high: 0.47761272126480847, method: "Clopper-Pearson"}
    balanced_accuracy: {value: 0.869844489519946, low: 0.7693784825241842, high: 0.9293232947520075, method: "Dirichlet"}
    youden: {value: 0.7396889790398918, low: 0.5387569650483682, high: 0.858646589504015, method: "Dirichlet"}
    gmean: {value: 0.8694343906053379, low: 0.767852317820109, high: 0.9292054649920597, method: "Dirichlet"}
    corner_distance: {value: 0.18790281152374264, low: 0.10641207424236501, high: 0.335556166074607, method: "Dirichlet"}
    f1: {value: 0.8253968253968254, low: 0.6891750927588364, high: 0.9081037893695957, method: "Dirichlet"}
    f2: {value: 0.8666666666666667, low: 0.7292371794006712, high: 0.9369591934060361, method: "Dirichlet"}
    jaccard: {value: 0.7027027027027027, low: 0.530200465005933, high: 0.8412745636203715, method: "Clopper-Pearson"}
    mcc: {value: 0.7193079505982737, low: 0.5254547178349873, high: 0.8452528886959448, method: "Dirichlet"}
    kappa: {value: 0.7131681877444589, low: 0.5148637048520844, high: 0.8429949639045836, method: "Dirichlet"}
    lr_pos: {value: 5.7155172413793105, low: 2.9891817247072052, high: 10.92845478964781, method: "log
        method"}
    lr_neg: {value: 0.1226944667201283, low: 0.04175084350294357, high: 0.3605659407258522, method: "log
        method"}
    dor: {value: 46.583333333333336, low: 11.334189925234215, high: 191.4567303670449, method: "log method"}
    cost: {value: 0.2125, low: 0.10815065854553171, high: 0.4070211723713899, method: "Dirichlet"}
    total_cost: {value: 17.0, low: 8.652052683642538, high: 32.56169378971119, method: "Dirichlet"}
    net_benefit: {value: 0.29166666666666663, low: 0.17933446700935607, high: 0.40580113696093234, method: "Dirichlet"}
    tp: {value: 26.0, low: 17.905613754917944, high: 34.601234657825785, method: "Dirichlet"}
    fp: {value: 8.0, low: 3.6660601471962173, high: 14.580505302410087, method: "Dirichlet"}
    fn: {value: 3.0, low: 0.7298557585592396, high: 7.8782353019905695, method: "Dirichlet"}
    tn: {value: 43.0, low: 33.06476393438471, high: 51.188792243216625, method: "Dirichlet"}
    auc: {value: 0.9148073022312374, low: 0.8497761340191564, high: 0.9798384704433184, method: "DeLong"}
    auc_small_sample: {value: 0.9148073022312374, low: 0.814059782898805, high: 0.9634199659406499, method: "padded
        Wilson"}
    average_precision: {value: 0.8701469497342196, low: 0.645465161237826, high: 0.9463030522873039, method: "padded
        Wilson"}
    brier: {value: 0.11876558625, low: 0.08509872213880354, high: 0.16337335370567216, method: "padded
        Wilson"}
    calibration_slope: {value: 1.3618931003288968, low: 0.5666318145711962, high: 2.1571543860865976,
      method: "Wald"}
    calibration_intercept: {value: -0.43403488108708843, low: -1.0224793018976859, high: 0.15440953972350902,
      method: "Wald"}
  verdict: "pass"
  criteria:
  - metric: "sensitivity"
    comparator: ">="
    mark: 0.5
    verdict: "pass"
    estimate: {value: 0.896551724137931, low: 0.7264848021075772, high: 0.9781362631701463, method: "Clopper-Pearson"}
  subgroups:
  - column: "site"
    value: "Zürich"
    small: true
    counts: {tp: 12, fp: 5, fn: 1, tn: 22}
    metrics:
      sensitivity: {value: 0.9230769230769231, low: 0.6397025647321225, high: 0.9980543715026533, method: "Clopper-Pearson"}
      specificity: {value: 0.8148148148148148, low: 0.6191701209060055, high: 0.9369999934623232, method: "Clopper-Pearson"}
      ppv: {value: 0.7058823529411765, low: 0.4404172812456629, high: 0.89686448562968, method: "Clopper-Pearson"}
      npv: {value: 0.9565217391304348, low: 0.7805133925465196, high: 0.9988998313695585, method: "Clopper-Pearson"}
      flag_rate: {value: 0.425, low: 0.27042903126886286, high: 0.5910994195730367, method: "Clopper-Pearson"}
      cost: {value: 0.2, low: 0.08109410926807332, high: 0.4984945758952051, method: "Dirichlet"}
      auc: {value: 0.9202279202279201, low: 0.7314051337080916, high: 0.9799472466638537, method: "padded
          Wilson"}
  - column: "site"
    value: "north"
    small: true
    counts: {tp: 14, fp: 3, fn: 2, tn: 21}
    metrics:
      sensitivity: {value: 0.875, low: 0.6165237631507365, high: 0.9844863961845861, method: "Clopper-Pearson"}
      specificity: {value: 0.875, low: 0.6763886418111671, high: 0.973440685013751, method: "Clopper-Pearson"}
      ppv: {value: 0.8235294117647058, low: 0.565682127155716, high: 0.962014931929374, method: "Clopper-Pearson"}
      npv: {value: 0.9130434782608695, low: 0.7196206640905891, high: 0.9892900339621241, method: "Clopper-Pearson"}
      flag_rate: {value: 0.425, low: 0.27042903126886286, high: 0.5910994195730367, method: "Clopper-Pearson"}
      cost: {value: 0.225, low: 0.08033240143624938, high: 0.5574382345912081, method: "Dirichlet"}
      auc: {value: 0.9114583333333334, low: 0.753223995897554, high: 0.972003058093407, method: "padded
          Wilson"}
  reliability:
  - predicted: 0.03062
    observed: {value: 0.0, low: 0.0, high: 0.3084971078187607, method: "Clopper-Pearson"}
    subjects: 10
  - predicted: 0.08642999999999999
    observed: {value: 0.0, low: 0.0, high: 0.3084971078187607, method: "Clopper-Pearson"}
    subjects: 10
  - predicted: 0.17582
    observed: {value: 0.2, low: 0.025210726326833386, high: 0.5560954623076415, method: "Clopper-Pearson"}
    subjects: 10
  - predicted: 0.34249
    observed: {value: 0.1, low: 0.0025285785444617865, high: 0.4450161170281954, method: "Clopper-Pearson"}
    subjects: 10
  - predicted: 0.45904999999999996
    observed: {value: 0.3, low: 0.0667395111777345, high: 0.6524528500599973, method: "Clopper-Pearson"}
    subjects: 10
  - predicted: 0.5737099999999999
    observed: {value: 0.5, low: 0.18708602844739855, high: 0.8129139715526015, method: "Clopper-Pearson"}
    subjects: 10
  - predicted: 0.77322
    observed: {value: 0.9, low: 0.5549838829718046, high: 0.9974714214555382, method: "Clopper-Pearson"}
    subjects: 10
  - predicted: 0.95594
    observed: {value: 0.9, low: 0.5549838829718046, high: 0.9974714214555382, method: "Clopper-Pearson"}
    subjects: 10
  shift:
  - {aspect: "prevalence", size: 0.024999999999999967, p: 0.7402692788076064, matters: false}
  - {aspect: "positive scores", size: 0.1392081736909323, p: 1.0, matters: false}
  - {aspect: "negative scores", size: 0.17018128005919347, p: 0.4438349124140034, matters: false}
  warnings:
  - code: "few-cases"
    message: "The data hold 29 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
comparisons: {}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQLnMUI+SKBbkyLVe3wxv5qrx1nEz5SKbfW2ODpvc1xhzVWZkiJebxJsal5CI8Qb1C8PH1Mf+F69Sc88i+WTa9Qs=
