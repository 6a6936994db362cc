# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "select"
needs: []
threshold: 1.403
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {objective: "maximize f1"}
heads: [{score: "score", label: "label"}]
options: {confidence: 0.95, interval: "clopper-pearson", resamples: 0}
origin:
  created: "2027-01-04T13:23:31Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["6cb31c432b716d8d738b12dd5b68c1e2bf753591c0f23adfdede18e4a1747505"]
request: "fd1bbb84653ec3f278f917afab58899a74dcb34ad8dd400b7259b5c6fd5954b5"
data:
- path: "merged.csv"
  sha256: "e89da39455047b2559225754f0274f246688c25fca069d06e6c170f53ab6d33e"
  content: "16e691f32e100a4130ab3416cea84dd78000177f49282fffb1ad425424aa14e2"
  views: [{score: "score", label: "label", tally: "a07845ad2e31f75394b2504067e62340f23457839fe5b2d8c3d430c297cdb4d8", label_order: "c30e695a0b2b45e70a036ec4a42bf50a496b23ce35cc996f00a2897dd523e81c", positives: 29, negatives: 31, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "c934cfd2034d797841723e625a39f77f507b774aa0d8a3ae03d25be392c87851"
warnings: [{code: "few-cases", facts: {positives: 29, few: 30}}]
evidence:
- performance: {counts: {tp: 27, fp: 1, fn: 2, tn: 30}, metrics: {sensitivity: {value: 0.9310344827586207}, specificity: {value: 0.967741935483871}, ppv: {value: 0.9642857142857143}, npv: {value: 0.9375}, fpr: {value: 0.03225806451612903}, fnr: {value: 0.06896551724137931}, accuracy: {value: 0.95}, flag_rate: {value: 0.4666666666666667}, prevalence: {value: 0.48333333333333334}, balanced_accuracy: {value: 0.9493882091212458}, youden: {value: 0.8987764182424917}, gmean: {value: 0.9492107839395064}, corner_distance: {value: 0.07613688524426074}, f1: {value: 0.9473684210526315}, f2: {value: 0.9375}, jaccard: {value: 0.9}, mcc: {value: 0.9002798088971902}, kappa: {value: 0.8997772828507795}, lr_pos: {value: 28.862068965517242}, lr_neg: {value: 0.07126436781609195}, dor: {value: 405.0}, tp: {value: 27.0}, fp: {value: 1.0}, fn: {value: 2.0}, tn: {value: 30.0}, auc: {value: 0.9755283648498332}}}
  searches: [{objective: 0.9473684210526315, tied: [1.403], tied_count: 1}]
  histogram: {edges: [-0.9, -0.8, -0.7, -0.6, -0.3, -0.1, 0.3, 1.3, 1.4, 1.7, 1.9, 2.0, 2.8, 2.9], positives: [0, 0, 0, 0, 1, 0, 1, 0, 7, 7, 0, 8, 5], negatives: [5, 0, 0, 6, 6, 7, 6, 0, 1, 0, 0, 0, 0]}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQA6BKsjN3hJ04KAxtbHcWCrmZ4ggHTR80H9ydRtmyfVHhr7bFCK1UBUb53/b+WACYOYQeFM+8+DjgoPntB6AewI=
