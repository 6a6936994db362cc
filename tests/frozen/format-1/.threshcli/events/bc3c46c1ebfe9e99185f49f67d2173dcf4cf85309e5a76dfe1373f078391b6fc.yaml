# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "evaluate"
lock: "734768c623d79cbfc20c5880ccb1ad484d295eebcad9cf15554e4443909f0192"
ruling:
  status: "secondary"
  because: "The lock came first, but these subjects had their first look in the evaluation of test.csv
    under lock 6f337379a403 (2027-01-02T17:34:38Z, by maintainers, event 0fe397f2e3b6)."
  amends: null
  override: null
model_checked: null
data:
  identity:
    path: "test.csv"
    sha256: "227b4bb18abd37e9f6a7a699d0b31ff71dbeea907ee1e1039122c3e2a4aceb72"
    content: "6c0cc26e2fc6ccec7fab43c04e1f70d8b5ac6059dfea22490d8116e9c4507c36"
    scores: "b4731ffcd479c7312e96cad831cf573465b11643d39ad0d9b52b34bc22f93b2d"
    ids: "fee2896f7356fd3f5b52af75a906e38dfe1ecfcac701336e111a401bedbc613d"
    label_order: "4e84efcc08bca0db39e257467ce1c6f8e61626bab01f6ecfb875d0fc17ddfad2"
    label_column: "label"
    positives: 29
    negatives: 51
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
request: "df92e769082a1927b1784d4a2d8319d2e1e6447520c21c890037e032f2c9ab92"
outcome: "62eaa98729c203f99d17ce9a7092f937e31a23b6f27360ae0a1ad39d3e0de657"
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "0fe397f2e3b6a273f6522dd5ed72545d53c6cc293ca92c98622aa13ddf5051c1"
  throwaway: false
warnings:
- code: "overlap-unchecked"
  message: "No copy of counts.csv was found, but without IDs in both files, subjects that were rescored
    and reordered cannot be recognised."
notes: []
assessment:
  counts: {tp: 26, fp: 7, fn: 3, tn: 44}
  metrics:
    sensitivity: {value: 0.896551724137931, low: 0.736149189092262, high: 0.964185108649323, method: "Wilson"}
    specificity: {value: 0.8627450980392157, low: 0.7427830774241833, high: 0.9318889826494312, method: "Wilson"}
    ppv: {value: 0.7878787878787878, low: 0.6224835500784933, high: 0.8932397846697919, method: "Wilson"}
    npv: {value: 0.9361702127659575, low: 0.8283738581687555, high: 0.9780546147945669, method: "Wilson"}
    fpr: {value: 0.13725490196078433, low: 0.06811101735056879, high: 0.25721692257581674, method: "Wilson"}
    fnr: {value: 0.10344827586206896, low: 0.03581489135067705, high: 0.263850810907738, method: "Wilson"}
    accuracy: {value: 0.875, low: 0.7849719790084033, high: 0.9306644238399513, method: "Wilson"}
    flag_rate: {value: 0.4125, low: 0.3110585761276188, high: 0.5219595965410985, method: "Wilson"}
    prevalence: {value: 0.3625, low: 0.26570793064449155, high: 0.47189205497777836, method: "Wilson"}
    balanced_accuracy: {value: 0.8796484110885734, low: 0.7843355935061875, high: 0.9370270558310776,
      method: "Dirichlet"}
    youden: {value: 0.7592968221771468, low: 0.5686711870123752, high: 0.8740541116621552, method: "Dirichlet"}
    gmean: {value: 0.8794859891656075, low: 0.7809744449866657, high: 0.936424983705517, method: "Dirichlet"}
    corner_distance: {value: 0.17187336585724747, low: 0.09549030297717102, high: 0.31820402183950103,
      method: "Dirichlet"}
    f1: {value: 0.8387096774193549, low: 0.7069656169292944, high: 0.9166052243181725, method: "Dirichlet"}
    f2: {value: 0.87248322147651, low: 0.7354910867775559, high: 0.9420584478778011, method: "Dirichlet"}
    jaccard: {value: 0.7222222222222222, low: 0.560075100026029, high: 0.841516620598654, method: "Wilson"}
    mcc: {value: 0.741463488844929, low: 0.5529977273198547, high: 0.8621324542390377, method: "Dirichlet"}
    kappa: {value: 0.737360472751149, low: 0.5407285142052485, high: 0.8603287989274153, method: "Dirichlet"}
    lr_pos: {value: 6.532019704433497, low: 3.2466242017971134, high: 13.142045018788973, method: "log
        method"}
    lr_neg: {value: 0.11990595611285267, low: 0.040840420829318616, high: 0.35203942612207445, method: "log
        method"}
    dor: {value: 54.476190476190474, low: 12.94862272487059, high: 229.1869484387841, method: "log method"}
    tp: {value: 26.0, low: 17.831139322236698, high: 34.66022755903956, method: "Dirichlet"}
    fp: {value: 7.0, low: 2.9461672989442187, high: 13.269535461922182, method: "Dirichlet"}
    fn: {value: 3.0, low: 0.7065254286742387, high: 8.027429447898147, method: "Dirichlet"}
    tn: {value: 44.0, low: 34.03671014617884, high: 52.27932963653046, method: "Dirichlet"}
    auc: {value: 0.9148073022312374, low: 0.8497761340191564, high: 0.9798384704433184, method: "DeLong"}
    auc_small_sample: {value: 0.9148073022312374, low: 0.814059782898805, high: 0.9634199659406499, method: "padded
        Wilson"}
    average_precision: {value: 0.8701469497342196, low: 0.645465161237826, high: 0.9463030522873039, method: "padded
        Wilson"}
  verdict: null
  criteria: []
  subgroups: []
  reliability: []
  shift: []
  warnings:
  - code: "few-cases"
    message: "The data hold 29 positive subjects. With under 30 in a class, the figures that rest on it
      are very uncertain."
comparisons:
  "6f337379a403470526d0db1226626613be9b06e761a83767f4b25acea749ecc4":
    differences:
      sensitivity: {value: 0.0, low: -0.08972115507576084, high: 0.09422946199695004, method: "Dirichlet"}
      specificity: {value: 0.019607843137254943, low: -0.04444640658959775, high: 0.09094919206734808,
        method: "Dirichlet"}
      ppv: {value: 0.02317290552584672, low: -0.055842088658024314, high: 0.1122549590040689, method: "Dirichlet"}
      npv: {value: 0.0013876040703052483, low: -0.05472551323570829, high: 0.05759458767297021, method: "Dirichlet"}
      flag_rate: {value: -0.012500000000000011, low: -0.07115752006799486, high: 0.04182481665154608,
        method: "Dirichlet"}
      accuracy: {value: 0.012499999999999956, low: -0.041666394118382244, high: 0.06991612220727872, method: "Dirichlet"}
      youden: {value: 0.019607843137254943, low: -0.09627441120664293, high: 0.13721994263575954, method: "Dirichlet"}
      f1: {value: 0.01331285202252952, low: -0.056483655416792344, high: 0.08622394215398055, method: "Dirichlet"}
      auc: {value: 0.0, low: 0.0, high: 0.0, method: "same score"}
    mcnemar_p: 1.0
    delong_p: null
    between: {value: 0.0125, low: 0.0003164225276327065, high: 0.0676877844639224, method: "Clopper-Pearson"}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQOB3oZoSF0m3BhDZoldmMJY74qlE37fkoWehwog2W2CSIK+bovntn3LUXaV8wfUhhfi1S98o3oVXwljiJbeC4ws=
