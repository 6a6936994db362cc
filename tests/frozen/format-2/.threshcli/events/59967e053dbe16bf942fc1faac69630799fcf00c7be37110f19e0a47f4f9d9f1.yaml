# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: -0.489
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {objective: "minimize cost", costs: {fp: 5.0, fn: "amount"}}
heads: [{score: "score", label: "label"}]
options:
  confidence: 0.95
  interval: "clopper-pearson"
  resamples: 20
  weight: "weight"
origin:
  created: "2027-01-04T13:23:25Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["039c109b7241fedff9dd6c186ab66fe5706232257112e8fb478a883ec1523cf4"]
request: "d43dec0af028fe6f1accbf78d03ace1f836d0daecacfb377abf1a2d0c22085bc"
data:
- path: "selection.csv"
  sha256: "2d0d522b0057cd0889184320c45eea62cc64b07be7df363d2edd3c6a37849b0e"
  content: "da3b8c38ba86b0bdae9f4d03dc3ebb25ffe64d44e41bd8bc01873597b01c6370"
  views: [{score: "score", label: "label", tally: "ba8712292367a31c874f5a7e5a241f3406b4ca4828fae88a3ac2d7b5539e470c", label_order: "1c5e3658efe38f4112e538d4dbeba0d9dae04d48942f545947f55781f43459d1", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id", weight: "weight", cost_fn: "amount"}
  rows: 60
  subjects: 60
  ids: "8cfe531497329958517213153949e46ea99e16617e944487f47ab5c01bb3a152"
warnings:
- {code: "unstable", facts: {metric: "specificity", swing: 0.41791044776119396}}
evidence:
- performance: {counts: {tp: 30, fp: 21, fn: 0, tn: 9}, metrics: {sensitivity: {value: 1.0}, specificity: {value: 0.3731343283582089}, ppv: {value: 0.6074766355140185}, npv: {value: 1.0}, fpr: {value: 0.6268656716417911}, fnr: {value: 0.0}, accuracy: {value: 0.6818181818181817}, flag_rate: {value: 0.8106060606060606}, prevalence: {value: 0.4924242424242422}, balanced_accuracy: {value: 0.6865671641791045}, youden: {value: 0.3731343283582089}, gmean: {value: 0.6108472217815261}, corner_distance: {value: 0.6268656716417911}, f1: {value: 0.755813953488372}, f2: {value: 0.885558583106267}, jaccard: {value: 0.6074766355140185}, mcc: {value: 0.47609913503999124}, kappa: {value: 0.36957016147373195}, lr_pos: {value: 1.5952380952380951}, lr_neg: {value: 0.0}, dor: {value: .inf}, cost: {value: 1.5909090909090915}, total_cost: {value: 95.45454545454547}, tp: {value: 29.545454545454525}, fp: {value: 19.090909090909093}, fn: {value: 0.0}, tn: {value: 11.363636363636363}, auc: {value: 0.8828932261768083}}, totals: {tp: 29.545454545454525, fp: 19.090909090909093, fn: 0.0, tn: 11.363636363636363}}
  searches: [{objective: 1.5909090909090908, tied: [-0.489], tied_count: 1, stability: {low: -0.489, high: 0.622, resamples: 20, optimism: 0.30831106809897396, infeasible: 0.0, spread: {edges: [-0.5, 0.05, 0.25, 0.65], counts: [10, 3, 7]}}}]
  histogram: {edges: [-0.9, -0.7, -0.6, -0.5, 0.1, 0.3, 0.6, 0.9, 1.2, 1.5, 2.1, 2.5, 2.6, 2.7], positives: [0, 0, 0, 3, 1, 2, 2, 5, 3, 5, 4, 0, 5], negatives: [9, 0, 0, 5, 6, 3, 3, 1, 2, 0, 1, 0, 0]}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQDvk8aW8t4Qra/VHYHlMLAAEXd0F9mIm7oTfn3eV5Vl1HGxj6ssrgRwwabN9bIkhyggBZYeJ6pwv37nP5PdRnAI=
