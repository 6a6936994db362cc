# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
direction: "higher"
tie_rule: "fewest-positives"
rule: {rule_out: "sensitivity >= 0.95", rule_in: "specificity >= 0.95"}
heads:
- score: "score"
  label: "label"
  per: "sex"
  cutoffs:
  - {group: "F", role: "rule_out", comparator: ">=", threshold: 0.046}
  - {group: "F", role: "rule_in", comparator: ">=", threshold: 1.537}
  - {group: "M", role: "rule_out", comparator: ">=", threshold: -0.489}
  - {group: "M", role: "rule_in", comparator: ">=", threshold: 2.499}
options: {confidence: 0.95, interval: "clopper-pearson", per: "sex", resamples: 20}
origin:
  created: "2027-01-04T13:23:23Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["c7bff6d5d711a41b55115685b03f76af7b65fa0ed61d8476230a46b9330c695f"]
request: "3ab830651134d046c07089744e58146c352b6f548fd0ba593ab7d84cf6476b69"
data:
- path: "selection.csv"
  sha256: "2d0d522b0057cd0889184320c45eea62cc64b07be7df363d2edd3c6a37849b0e"
  content: "39dd9d93691b5a0198a94c618372d03946626b190ac9a4ee2d1f5eedff035f73"
  views: [{score: "score", label: "label", tally: "ba8712292367a31c874f5a7e5a241f3406b4ca4828fae88a3ac2d7b5539e470c", label_order: "1c5e3658efe38f4112e538d4dbeba0d9dae04d48942f545947f55781f43459d1", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label", per: "sex"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "8cfe531497329958517213153949e46ea99e16617e944487f47ab5c01bb3a152"
warnings:
- {code: "small-group", facts: {fewest: 30, group: "F"}}
- {code: "thin-constraint", facts: {constraint: "sensitivity >= 0.95", size: 17, now: 1.0, after: 0.9411764705882353, met: false, group: "F"}}
- {code: "thin-constraint", facts: {constraint: "specificity >= 0.95", size: 13, now: 1.0, after: 0.9230769230769231, met: false, group: "F"}}
- {code: "unstable", facts: {metric: "sensitivity", swing: 0.5294117647058822, role: "rule_in", group: "F"}}
- {code: "small-group", facts: {fewest: 30, group: "M"}}
- {code: "thin-constraint", facts: {constraint: "sensitivity >= 0.95", size: 13, now: 1.0, after: 0.9230769230769231, met: false, group: "M"}}
- {code: "thin-constraint", facts: {constraint: "specificity >= 0.95", size: 17, now: 1.0, after: 0.9411764705882353, met: false, group: "M"}}
- {code: "unstable", facts: {metric: "specificity", swing: 0.5294117647058822, role: "rule_out", group: "M"}}
evidence:
- performance: {metrics: {undecided_rate: {value: 0.6333333333333333}, prevalence: {value: 0.5}, auc: {value: 0.8522222222222222}}, sides: {rule_out: {counts: {tp: 30, fp: 19, fn: 0, tn: 11}, metrics: {sensitivity: {value: 1.0}, specificity: {value: 0.36666666666666664}, ppv: {value: 0.6122448979591837}, npv: {value: 1.0}, fpr: {value: 0.6333333333333333}, fnr: {value: 0.0}, accuracy: {value: 0.6833333333333333}, flag_rate: {value: 0.8166666666666667}, prevalence: {value: 0.5}, balanced_accuracy: {value: 0.6833333333333333}, youden: {value: 0.3666666666666667}, gmean: {value: 0.6055300708194983}, corner_distance: {value: 0.6333333333333333}, f1: {value: 0.759493670886076}, f2: {value: 0.8875739644970414}, jaccard: {value: 0.6122448979591837}, mcc: {value: 0.47380354147934284}, kappa: {value: 0.36666666666666664}, lr_pos: {value: 1.5789473684210527}, lr_neg: {value: 0.0}, dor: {value: .inf}, tp: {value: 30.0}, fp: {value: 19.0}, fn: {value: 0.0}, tn: {value: 11.0}}}, rule_in: {counts: {tp: 11, fp: 0, fn: 19, tn: 30}, metrics: {sensitivity: {value: 0.36666666666666664}, specificity: {value: 1.0}, ppv: {value: 1.0}, npv: {value: 0.6122448979591837}, fpr: {value: 0.0}, fnr: {value: 0.6333333333333333}, accuracy: {value: 0.6833333333333333}, flag_rate: {value: 0.18333333333333332}, prevalence: {value: 0.5}, balanced_accuracy: {value: 0.6833333333333333}, youden: {value: 0.36666666666666664}, gmean: {value: 0.6055300708194983}, corner_distance: {value: 0.6333333333333333}, f1: {value: 0.5365853658536586}, f2: {value: 0.4198473282442748}, jaccard: {value: 0.36666666666666664}, mcc: {value: 0.47380354147934284}, kappa: {value: 0.36666666666666664}, lr_pos: {value: .inf}, lr_neg: {value: 0.6333333333333333}, dor: {value: .inf}, tp: {value: 11.0}, fp: {value: 0.0}, fn: {value: 19.0}, tn: {value: 30.0}}}}, zones: {ruled_out: {positives: 0, negatives: 11, risk: {value: 0.0}, likelihood_ratio: {value: 0.0}}, undecided: {positives: 19, negatives: 19, risk: {value: 0.5}, likelihood_ratio: {value: 1.0}}, ruled_in: {positives: 11, negatives: 0, risk: {value: 1.0}, likelihood_ratio: {value: .inf}}}}
  searches: [{objective: 0.46153846153846156, tied: [0.046], tied_count: 1, bounds: {"sensitivity >= 0.95": {value: 1.0, low: 0.83843388873926, method: "Clopper-Pearson"}}, stability: {low: 0.046, high: 0.679, resamples: 20, optimism: -0.09615384615384617, infeasible: 0.0, spread: {edges: [0.0, 0.25, 0.7], counts: [14, 6]}}, group: "F", role: "rule_out"}, {objective: 0.47058823529411764, tied: [1.537], tied_count: 1, bounds: {"specificity >= 0.95": {value: 1.0, low: 0.7941833348134494, method: "Clopper-Pearson"}}, stability: {low: 0.622, high: 2.167, resamples: 20, optimism: 0.061764705882352944, infeasible: 0.0, spread: {edges: [0.6, 1.1, 2.2], counts: [3, 17]}}, group: "F", role: "rule_in"}, {objective: 0.29411764705882354, tied: [-0.489], tied_count: 1, bounds: {"sensitivity >= 0.95": {value: 1.0, low: 0.7941833348134494, method: "Clopper-Pearson"}}, stability: {low: -0.489, high: 1.1, resamples: 20, optimism: -0.011764705882352946, infeasible: 0.0, spread: {edges: [-0.5, 0.1, 1.1], counts: [17, 3]}}, group: "M", role: "rule_out"}, {objective: 0.23076923076923078, tied: [2.499], tied_count: 1, bounds: {"specificity >= 0.95": {value: 1.0, low: 0.83843388873926, method: "Clopper-Pearson"}}, stability: {low: 1.313, high: 3.104, resamples: 20, optimism: 0.05, infeasible: 0.0, spread: {edges: [1.3, 3.2], counts: [20]}}, group: "M", role: "rule_in"}]
  subgroups: [{column: "sex", value: "F", small: true, performance: {metrics: {undecided_rate: {value: 0.5333333333333333}, auc: {value: 0.8914027149321267}}, sides: {rule_out: {counts: {tp: 17, fp: 7, fn: 0, tn: 6}, metrics: {sensitivity: {value: 1.0}, specificity: {value: 0.46153846153846156}, ppv: {value: 0.7083333333333334}, npv: {value: 1.0}, flag_rate: {value: 0.8}}}, rule_in: {counts: {tp: 8, fp: 0, fn: 9, tn: 13}, metrics: {sensitivity: {value: 0.47058823529411764}, specificity: {value: 1.0}, ppv: {value: 1.0}, npv: {value: 0.5909090909090909}, flag_rate: {value: 0.26666666666666666}}}}, zones: {ruled_out: {positives: 0, negatives: 6, risk: {value: 0.0}, likelihood_ratio: {value: 0.0}}, undecided: {positives: 9, negatives: 7, risk: {value: 0.5625}, likelihood_ratio: {value: 0.9831932773109243}}, ruled_in: {positives: 8, negatives: 0, risk: {value: 1.0}, likelihood_ratio: {value: .inf}}}}}, {column: "sex", value: "M", small: true, performance: {metrics: {undecided_rate: {value: 0.7333333333333333}, auc: {value: 0.8235294117647058}}, sides: {rule_out: {counts: {tp: 13, fp: 12, fn: 0, tn: 5}, metrics: {sensitivity: {value: 1.0}, specificity: {value: 0.29411764705882354}, ppv: {value: 0.52}, npv: {value: 1.0}, flag_rate: {value: 0.8333333333333334}}}, rule_in: {counts: {tp: 3, fp: 0, fn: 10, tn: 17}, metrics: {sensitivity: {value: 0.23076923076923078}, specificity: {value: 1.0}, ppv: {value: 1.0}, npv: {value: 0.6296296296296297}, flag_rate: {value: 0.1}}}}, zones: {ruled_out: {positives: 0, negatives: 5, risk: {value: 0.0}, likelihood_ratio: {value: 0.0}}, undecided: {positives: 10, negatives: 12, risk: {value: 0.45454545454545453}, likelihood_ratio: {value: 1.0897435897435896}}, ruled_in: {positives: 3, negatives: 0, risk: {value: 1.0}, likelihood_ratio: {value: .inf}}}}}]
  group_histograms: {F: {edges: [-0.15, 0.3, 0.35, 0.4, 0.45, 0.7, 0.75, 0.8, 1.45, 1.5, 2.2], positives: [2, 0, 0, 0, 3, 0, 0, 4, 0, 8], negatives: [9, 0, 0, 0, 2, 0, 0, 2, 0, 0]}, M: {edges: [-0.8, -0.7, -0.6, -0.5, 0.1, 0.6, 1.2, 2.3], positives: [0, 0, 0, 2, 1, 2, 8], negatives: [5, 0, 0, 3, 4, 3, 2]}}
  group_profiles: {F: {thresholds: [0.027, 0.046, 0.37, 0.76, 1.48, 1.537], tp: [17, 17, 15, 12, 8, 8], fp: [7, 7, 4, 2, 0, 0]}, M: {thresholds: [-0.64, -0.489, 0.137, 0.6, 1.244], tp: [13, 13, 11, 10, 8], fp: [12, 12, 9, 5, 2]}}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQNS3DuAqXcU8IpvrmCtjImXozvGMaX5hO/L3FZWRmc45CnGo1ciFWEBMh78211VT8pY+76B1OwrTCMvrS9TmIgU=
