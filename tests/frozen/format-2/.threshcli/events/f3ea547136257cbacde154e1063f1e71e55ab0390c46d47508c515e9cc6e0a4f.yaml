# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.919
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule:
  objective: "maximize youden"
  constraints: ["sensitivity >= 0.6"]
  guarantee: 0.8
heads: [{score: "score", label: "label"}]
options:
  title: "Format 2"
  accept: ["sensitivity >= 0.3"]
  confidence: 0.95
  interval: "clopper-pearson"
  resamples: 20
  fold: "fold"
  by: ["sex"]
models:
- path: "model.txt"
  sha256: "1b465fa6b6bcbc06a3199e3d2d8aec35d37494a712f888b6d5536684dd89d0f0"
seals:
- path: "test.csv"
  sha256: "b7e7191c27898dafca4afd26f6ef719631b1051a7db9b0899620c29b1392e2f4"
training:
  path: "training.csv"
  ids: "5c3b6aebe80672d1f12b56fcf81dacc6dc00718b96e4c3c57c6294dd34dc3d22"
  subjects: 2
  column: "id"
origin:
  created: "2027-01-04T13:23:22Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["6072066f99dcced1cf16b97021ab3b753861862bfe3f1de631a4916e30ac136f"]
request: "4c2535dbba806c612fce4f045089647296ef54afe196758b78ffd9703d846e44"
data:
- path: "selection.csv"
  sha256: "2d0d522b0057cd0889184320c45eea62cc64b07be7df363d2edd3c6a37849b0e"
  content: "75c7ef8fd54d11b104cf4a05d37b2e34a73c434c1fece8fc6582c49cd7b586ee"
  views: [{score: "score", label: "label", tally: "ba8712292367a31c874f5a7e5a241f3406b4ca4828fae88a3ac2d7b5539e470c", label_order: "1c5e3658efe38f4112e538d4dbeba0d9dae04d48942f545947f55781f43459d1", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id", fold: "fold", by: ["sex"]}
  rows: 60
  subjects: 60
  ids: "8cfe531497329958517213153949e46ea99e16617e944487f47ab5c01bb3a152"
warnings:
- {code: "unstable", facts: {metric: "sensitivity", swing: 0.30000000000000004}}
evidence:
- performance: {counts: {tp: 22, fp: 4, fn: 8, tn: 26}, metrics: {sensitivity: {value: 0.7333333333333333}, specificity: {value: 0.8666666666666667}, ppv: {value: 0.8461538461538461}, npv: {value: 0.7647058823529411}, fpr: {value: 0.13333333333333333}, fnr: {value: 0.26666666666666666}, accuracy: {value: 0.8}, flag_rate: {value: 0.43333333333333335}, prevalence: {value: 0.5}, balanced_accuracy: {value: 0.8}, youden: {value: 0.6}, gmean: {value: 0.7972173828734265}, corner_distance: {value: 0.29814239699997197}, f1: {value: 0.7857142857142857}, f2: {value: 0.7534246575342466}, jaccard: {value: 0.6470588235294118}, mcc: {value: 0.6054055145966812}, kappa: {value: 0.6}, lr_pos: {value: 5.5}, lr_neg: {value: 0.3076923076923077}, dor: {value: 17.875}, tp: {value: 22.0}, fp: {value: 4.0}, fn: {value: 8.0}, tn: {value: 26.0}, auc: {value: 0.8522222222222222, low: 0.7258452616529844, high: 0.9262614751758522, method: "padded Wilson"}}}
  searches: [{objective: 0.6, tied: [0.919], tied_count: 1, guaranteed: [{code: "guarantee-allowance", facts: {constraint: "sensitivity >= 0.6", among: "positives", allowed: 9, size: 30}}], stability: {low: 0.461, high: 1.313, resamples: 20, optimism: 0.053333333333333385, infeasible: 0.0, spread: {edges: [0.45, 0.65, 0.95, 1.0, 1.35], counts: [11, 4, 0, 5]}}}]
  subgroups: [{column: "sex", value: "F", small: true, performance: {counts: {tp: 12, fp: 1, fn: 5, tn: 12}, metrics: {sensitivity: {value: 0.7058823529411765}, specificity: {value: 0.9230769230769231}, ppv: {value: 0.9230769230769231}, npv: {value: 0.7058823529411765}, flag_rate: {value: 0.43333333333333335}, auc: {value: 0.8914027149321267}}}}, {column: "sex", value: "M", small: true, performance: {counts: {tp: 10, fp: 3, fn: 3, tn: 14}, metrics: {sensitivity: {value: 0.7692307692307693}, specificity: {value: 0.8235294117647058}, ppv: {value: 0.7692307692307693}, npv: {value: 0.8235294117647058}, flag_rate: {value: 0.43333333333333335}, auc: {value: 0.8235294117647058}}}}]
  cross_validation: {performance: {counts: {tp: 22, fp: 8, fn: 8, tn: 22}, metrics: {sensitivity: {value: 0.7333333333333333, low: 0.5411063486052489, high: 0.8772051901276452, method: "Clopper-Pearson"}, specificity: {value: 0.7333333333333333, low: 0.5411063486052489, high: 0.9624465036616366, method: "Clopper-Pearson"}, ppv: {value: 0.7333333333333333, low: 0.5411063486052489, high: 0.9564365234610762, method: "Clopper-Pearson"}, npv: {value: 0.7333333333333333, low: 0.5411063486052489, high: 0.8925381842249918, method: "Clopper-Pearson"}, fpr: {value: 0.26666666666666666, low: 0.03755349633836334, high: 0.45889365139475125, method: "Clopper-Pearson"}, fnr: {value: 0.26666666666666666, low: 0.12279480987235489, high: 0.45889365139475125, method: "Clopper-Pearson"}, accuracy: {value: 0.7333333333333333, low: 0.6033896599745044, high: 0.8921588774756379, method: "Clopper-Pearson"}, flag_rate: {value: 0.5, low: 0.3058814268421728, high: 0.6319379680575632, method: "Clopper-Pearson"}, prevalence: {value: 0.5, low: 0.3680620319424368, high: 0.6319379680575632, method: "Clopper-Pearson"}, balanced_accuracy: {value: 0.7333333333333333, low: 0.5927742870366798, high: 0.8927985698825402, method: "melded"}, youden: {value: 0.4666666666666666, low: 0.18554857407335953, high: 0.7855971397650804, method: "melded"}, gmean: {value: 0.7333333333333334, low: 0.5893326910419, high: 0.891068038312, method: "Dirichlet"}, corner_distance: {value: 0.37712361663282534, low: 0.1608461725847, high: 0.5833688700785, method: "Dirichlet"}, f1: {value: 0.7333333333333333, low: 0.5797617726840163, high: 0.8904554130291376, method: "Clopper-Pearson"}, f2: {value: 0.7333333333333333, low: 0.5585394295455, high: 0.8786703331447, method: "Dirichlet"}, jaccard: {value: 0.5789473684210527, low: 0.4082144541199053, high: 0.8025413520876575, method: "Clopper-Pearson"}, mcc: {value: 0.4666666666666667, low: 0.1881599416222, high: 0.7867117271846, method: "Dirichlet"}, kappa: {value: 0.4666666666666667, low: 0.1853388950319, high: 0.7836920228331, method: "Dirichlet"}, lr_pos: {value: 2.75, low: 1.4425625513772216, high: 19.966275999096222, method: "melded"}, lr_neg: {value: 0.36363636363636365, low: 0.1397792270399513, high: 0.6932108413914495, method: "melded"}, dor: {value: 7.5625, low: 2.147664283925061, high: 98.68310231542276, method: "melded"}, tp: {value: 22.0, low: 14.18205577742, high: 30.21046440878, method: "Dirichlet"}, fp: {value: 8.0, low: 1.049218727086, high: 14.41465523437, method: "Dirichlet"}, fn: {value: 8.0, low: 3.413778624626, high: 14.79206242055, method: "Dirichlet"}, tn: {value: 22.0, low: 14.23079900616, high: 34.11898346687, method: "Dirichlet"}}}, fold_count: 3, folds: [{threshold: 0.461, counts: {tp: 7, fp: 4, fn: 3, tn: 6}}, {threshold: 0.622, counts: {tp: 7, fp: 4, fn: 2, tn: 7}}, {threshold: 0.919, counts: {tp: 8, fp: 0, fn: 3, tn: 9}}]}
  histogram: {edges: [-0.9, -0.8, -0.1, 0.0, 0.2, 0.4, 0.9, 1.2, 1.5, 2.1, 2.5, 2.6, 2.7], positives: [0, 2, 0, 1, 1, 4, 5, 3, 5, 4, 0, 5], negatives: [7, 4, 0, 6, 4, 5, 1, 2, 0, 1, 0, 0]}
  profile: {thresholds: [-0.797, -0.05, 0.204, 0.414, 0.875, 0.919, 1.244, 1.494, 2.127, 2.55], tp: [30, 28, 27, 26, 22, 22, 17, 14, 9, 5], fp: [23, 19, 13, 9, 4, 4, 3, 1, 1, 0]}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQJePFsPWExZGz2Oa/7nVh9JNFmd/JdoCfs81pg38PuxH9XTkkUDaZd/u1AbAGopvhzOtVCoqI3H22Ty4QAHQCwo=
