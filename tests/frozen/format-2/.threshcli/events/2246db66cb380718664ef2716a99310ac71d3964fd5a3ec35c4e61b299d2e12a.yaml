# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.919
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {objective: "maximize youden"}
heads: [{score: "score", label: "label"}]
options:
  accept: ["diff.sensitivity >= -0.5"]
  confidence: 0.95
  interval: "clopper-pearson"
  score_from: ["score", "second"]
  resamples: 20
  folds: 3
  repeats: 2
baseline:
  heads:
  - score: "amount"
    label: "label"
    cutoffs: [{comparator: ">=", threshold: 25.0}]
origin:
  created: "2027-01-04T13:23:24Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["d4948573497ec73a60ad2eb0dcb0f06e00d6b1d7bbdcdd0d68b5191d24a95331"]
request: "b03a8ddf51e2753938abbb31a636117caa4d11ea278c0ee14ca6557d297bac29"
data:
- path: "selection.csv"
  sha256: "2d0d522b0057cd0889184320c45eea62cc64b07be7df363d2edd3c6a37849b0e"
  content: "c5c5110e6dc1c7a7aaeed319e8946d7fcdfe73810a9ae2ce04b79bedb303625f"
  views: [{score: "score", label: "label", tally: "ba8712292367a31c874f5a7e5a241f3406b4ca4828fae88a3ac2d7b5539e470c", label_order: "1c5e3658efe38f4112e538d4dbeba0d9dae04d48942f545947f55781f43459d1", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}, {score: "second", label: "label", tally: "4b57c03146eea1632999187f1c5f87940811d6a6567117f8cb0e8519d33143ab", label_order: "1c5e3658efe38f4112e538d4dbeba0d9dae04d48942f545947f55781f43459d1", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}, {score: "second", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "8cfe531497329958517213153949e46ea99e16617e944487f47ab5c01bb3a152"
warnings:
- {code: "unstable", facts: {metric: "sensitivity", swing: 0.43333333333333335}}
evidence:
- performance: {counts: {tp: 22, fp: 4, fn: 8, tn: 26}, metrics: {sensitivity: {value: 0.7333333333333333}, specificity: {value: 0.8666666666666667}, ppv: {value: 0.8461538461538461}, npv: {value: 0.7647058823529411}, fpr: {value: 0.13333333333333333}, fnr: {value: 0.26666666666666666}, accuracy: {value: 0.8}, flag_rate: {value: 0.43333333333333335}, prevalence: {value: 0.5}, balanced_accuracy: {value: 0.8}, youden: {value: 0.6}, gmean: {value: 0.7972173828734265}, corner_distance: {value: 0.29814239699997197}, f1: {value: 0.7857142857142857}, f2: {value: 0.7534246575342466}, jaccard: {value: 0.6470588235294118}, mcc: {value: 0.6054055145966812}, kappa: {value: 0.6}, lr_pos: {value: 5.5}, lr_neg: {value: 0.3076923076923077}, dor: {value: 17.875}, tp: {value: 22.0}, fp: {value: 4.0}, fn: {value: 8.0}, tn: {value: 26.0}, auc: {value: 0.8522222222222222}}}
  searches: [{objective: 0.6, tied: [0.919], tied_count: 1, stability: {low: 0.234, high: 1.501, resamples: 20, optimism: 0.12333333333333338, infeasible: 0.0, spread: {edges: [0.2, 0.4, 0.45, 0.65, 0.95, 1.0, 1.2, 1.25, 1.55], counts: [1, 0, 6, 7, 0, 3, 0, 3]}}}]
  ranking: [{score: "score", objective: 0.6, threshold: 0.919, wins: 0.6}, {score: "second", objective: 0.5333333333333334, threshold: 0.967, wins: 0.4}]
  cross_validation: {performance: {counts: {tp: 18, fp: 5, fn: 12, tn: 25}, metrics: {sensitivity: {value: 0.6, low: 0.40603493005181873, high: 0.8915395663513482, method: "Clopper-Pearson"}, specificity: {value: 0.8333333333333334, low: 0.6527883011658563, high: 0.9695629407007456, method: "Clopper-Pearson"}, ppv: {value: 0.782608695652174, low: 0.5629692737631855, high: 0.9646712323765968, method: "Clopper-Pearson"}, npv: {value: 0.6756756756756757, low: 0.5021467164866033, high: 0.9051764786627232, method: "Clopper-Pearson"}, fpr: {value: 0.16666666666666666, low: 0.03043705929925446, high: 0.34721169883414377, method: "Clopper-Pearson"}, fnr: {value: 0.4, low: 0.10846043364865171, high: 0.5939650699481813, method: "Clopper-Pearson"}, accuracy: {value: 0.7166666666666667, low: 0.5855639310501701, high: 0.9020694636771527, method: "Clopper-Pearson"}, flag_rate: {value: 0.38333333333333336, low: 0.2607070580159992, high: 0.5853285966472928, method: "Clopper-Pearson"}, prevalence: {value: 0.5, low: 0.35104400685285514, high: 0.6489559931471449, method: "Clopper-Pearson"}, balanced_accuracy: {value: 0.7166666666666667, low: 0.5794943796065829, high: 0.9025509795827427, method: "melded"}, youden: {value: 0.43333333333333335, low: 0.15898875921316588, high: 0.8051019591654852, method: "melded"}, gmean: {value: 0.7071067811865476, low: 0.5586244169672, high: 0.901564652678, method: "Dirichlet"}, corner_distance: {value: 0.4333333333333334, low: 0.1459318929314, high: 0.6388611154991, method: "Dirichlet"}, f1: {value: 0.6792452830188679, low: 0.5073417315563563, high: 0.9010124035858642, method: "Clopper-Pearson"}, f2: {value: 0.6293706293706294, low: 0.4368950861412, high: 0.8926125985774, method: "Dirichlet"}, jaccard: {value: 0.5142857142857142, low: 0.3398914153909779, high: 0.8198567540941857, method: "Clopper-Pearson"}, mcc: {value: 0.44563426062418965, low: 0.1673695199082, high: 0.8063930759636, method: "Dirichlet"}, kappa: {value: 0.43333333333333335, low: 0.1579265908901, high: 0.8043225129041, method: "Dirichlet"}, lr_pos: {value: 3.6, low: 1.51921465653939, high: 24.65865915239158, method: "melded"}, lr_neg: {value: 0.48, low: 0.12336584401606042, high: 0.7777128450255892, method: "melded"}, dor: {value: 7.5, low: 2.0064652995029464, high: 125.91673756526772, method: "melded"}, tp: {value: 18.0, low: 10.86085378662, high: 31.09902827395, method: "Dirichlet"}, fp: {value: 5.0, low: 0.8592657238332, high: 10.99332100575, method: "Dirichlet"}, fn: {value: 12.0, low: 2.999583384241, high: 19.332149827, method: "Dirichlet"}, tn: {value: 25.0, low: 16.68903649818, high: 35.0750567607, method: "Dirichlet"}}}, fold_count: 3, repeats: 2}
  histogram: {edges: [-0.9, -0.8, -0.1, 0.0, 0.2, 0.4, 0.9, 1.2, 1.5, 2.1, 2.5, 2.6, 2.7], positives: [0, 2, 0, 1, 1, 4, 5, 3, 5, 4, 0, 5], negatives: [7, 4, 0, 6, 4, 5, 1, 2, 0, 1, 0, 0]}
  profile: {thresholds: [-0.797, -0.05, 0.204, 0.414, 0.875, 0.919, 1.244, 1.494, 2.127, 2.55], tp: [30, 28, 27, 26, 22, 22, 17, 14, 9, 5], fp: [23, 19, 13, 9, 4, 4, 3, 1, 1, 0]}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQAbMvgpjDOo5IeQUE61EUJ10Ud3FKvTgTK0w5gvmo/Ly5bAKkQcw07eaiHLeSYehNEVrLe8+FgB2pGfJd4YfWQM=
