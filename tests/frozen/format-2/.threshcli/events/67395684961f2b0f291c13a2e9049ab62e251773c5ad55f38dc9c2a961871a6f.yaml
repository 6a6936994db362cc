# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.967
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {objective: "maximize f1"}
heads: [{score: "second", label: "label"}]
options:
  confidence: 0.95
  interval: "clopper-pearson"
  resamples: 20
  score: "second"
baseline:
  heads:
  - score: "score"
    label: "label"
    per: "sex"
    cutoffs:
    - {group: "F", comparator: ">=", threshold: 0.622}
    - {group: "M", comparator: ">=", threshold: 1.081}
  lock: "42bf8716938d5dc1c55c4cc59e6c58785e89eae4d616c9802c9a7ce60cae0ec7"
origin:
  created: "2027-01-04T13:23:29Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["c9ea34cc4b07ff9b38e50b3d1c135eae5fb59a90d9d3062d47691f8bee497e91"]
request: "f4e10acbf19ce49f15251c281b8117288a74b3027dc9be363e361461b28d7c3c"
data:
- path: "selection.csv"
  sha256: "2d0d522b0057cd0889184320c45eea62cc64b07be7df363d2edd3c6a37849b0e"
  content: "4b8c1aa76fd9c1f0e2f8f56c7ab9da0b05044cd69dc09c5ec0257b4f86cddde6"
  views: [{score: "second", label: "label", tally: "4b57c03146eea1632999187f1c5f87940811d6a6567117f8cb0e8519d33143ab", label_order: "1c5e3658efe38f4112e538d4dbeba0d9dae04d48942f545947f55781f43459d1", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "second", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "8cfe531497329958517213153949e46ea99e16617e944487f47ab5c01bb3a152"
warnings:
- {code: "unstable", facts: {metric: "specificity", swing: 0.5333333333333334}}
evidence:
- performance: {counts: {tp: 23, fp: 7, fn: 7, tn: 23}, metrics: {sensitivity: {value: 0.7666666666666667}, specificity: {value: 0.7666666666666667}, ppv: {value: 0.7666666666666667}, npv: {value: 0.7666666666666667}, fpr: {value: 0.23333333333333334}, fnr: {value: 0.23333333333333334}, accuracy: {value: 0.7666666666666667}, flag_rate: {value: 0.5}, prevalence: {value: 0.5}, balanced_accuracy: {value: 0.7666666666666667}, youden: {value: 0.5333333333333334}, gmean: {value: 0.7666666666666666}, corner_distance: {value: 0.3299831645537222}, f1: {value: 0.7666666666666667}, f2: {value: 0.7666666666666667}, jaccard: {value: 0.6216216216216216}, mcc: {value: 0.5333333333333333}, kappa: {value: 0.5333333333333333}, lr_pos: {value: 3.2857142857142856}, lr_neg: {value: 0.30434782608695654}, dor: {value: 10.795918367346939}, tp: {value: 23.0}, fp: {value: 7.0}, fn: {value: 7.0}, tn: {value: 23.0}, auc: {value: 0.7977777777777778}}}
  searches: [{objective: 0.7666666666666667, tied: [0.967], tied_count: 1, stability: {low: -0.515, high: 0.971, resamples: 20, optimism: 0.030873834503498388, infeasible: 0.0, spread: {edges: [-0.55, -0.25, -0.2, 0.4, 0.45, 0.7, 0.75, 0.9, 1.0], counts: [3, 0, 1, 0, 4, 0, 1, 11]}}}]
  histogram: {edges: [-1.0, -0.9, -0.8, -0.4, 0.0, 0.1, 0.2, 0.3, 0.7, 1.3, 1.8, 2.2, 2.3, 2.4, 2.9], positives: [0, 0, 2, 1, 0, 0, 0, 2, 8, 3, 5, 0, 0, 9], negatives: [5, 0, 3, 5, 0, 0, 0, 5, 5, 4, 3, 0, 0, 0]}
  profile: {thresholds: [-0.84, -0.381, 0.17, 0.735, 0.945, 0.967, 1.313, 1.82, 2.3], tp: [30, 28, 27, 25, 23, 23, 17, 14, 9], fp: [25, 22, 17, 12, 7, 7, 7, 3, 0]}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQEpyezlPqVzooyoNFxiJZNnq/wbs2NAcSGYt24cPS7IGCXJt+fvTkxG5OYemVHuQVf5B+p8mtPJwLrYoNP74aw8=
