# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "d75c9cfa64bc75552ca6f502d08d21736bb10aaa7875fed8c28f7c8590f46564"
ruling:
  status: "gated"
  reason: "reveal"
  facts: {earlier: 2, blocked: 1}
  extends: "838b97b9ca8c7806c689ca211977a59c7510600c03f70953b75db3af755f8cc5"
  look: 3
  confidence: 0.9916666666666667
origin:
  created: "2027-01-04T13:23:28Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["f5f9e545710325b5ca8b5d71b19d766f7b6be4c424f973b5202c571ff93e0a25"]
request: "fbb6d051bd4d3b6162891569bf109048dc9aab307e10b7ed7ab313373c15a13f"
outcome: "9f4cfa10ac522e9e9750ab800b438742532c38154c6d97b6632a506d14242f04"
inputs_digest: "15a7bd7bb4d07ec808f1970afd1c6094828de5a8052ac1a96fbc8af7cbe49e19"
data:
- path: "gate.csv"
  sha256: "af2647a4e7203d1d0fa27139a1a21df490960381f7ad6751c295cc3f77e8113c"
  content: "719c13509807886c16a0d0bd817fb2663685fe9c8414559065d59f7f9abcf802"
  views: [{score: "score", label: "label", tally: "7a5b36aabf71def0da4267f57179db6b5a780d9e57549dd6e041e01d2a4f3dcb", label_order: "d39b166029958def557fa37639ef20ac792b234d1ca3890d00c5bf487841105f", positives: 34, negatives: 26, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "5580c421743c4c08503dfb4c85517d75d46f456c9fb46dc44eebee20f0e6cd7c"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 33, fp: 13, fn: 1, tn: 13}
        metrics:
          sensitivity:
            value: 0.9705882352941176
            low: 0.7960845630175515
            high: 0.9998772024987458
            method: "Clopper-Pearson"
          specificity:
            value: 0.5
            low: 0.24402029518432009
            high: 0.7559797048156799
            method: "Clopper-Pearson"
          ppv:
            value: 0.717391304347826
            low: 0.5149075240434822
            high: 0.8717755160205131
            method: "Clopper-Pearson"
          npv:
            value: 0.9285714285714286
            low: 0.5671934323236807
            high: 0.9997018036543366
            method: "Clopper-Pearson"
          fpr:
            value: 0.5
            low: 0.24402029518432009
            high: 0.7559797048156799
            method: "Clopper-Pearson"
          fnr:
            value: 0.029411764705882353
            low: 0.0001227975012542824
            high: 0.2039154369824486
            method: "Clopper-Pearson"
          accuracy:
            value: 0.7666666666666667
            low: 0.5958834892241327
            high: 0.8918691166259737
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.7666666666666667
            low: 0.5958834892241327
            high: 0.8918691166259737
            method: "Clopper-Pearson"
          prevalence:
            value: 0.5666666666666667
            low: 0.389967211475517
            high: 0.7320646060331197
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.7352941176470589
            low: 0.5773963847081087
            high: 0.8678792274189119
            method: "melded"
          youden:
            value: 0.47058823529411764
            low: 0.15479276941621734
            high: 0.7357584548378238
            method: "melded"
          gmean: {value: 0.6966305460192359}
          corner_distance: {value: 0.5008643048801883}
          f1:
            value: 0.825
            low: 0.6677263196099846
            high: 0.9243318541675206
            method: "Clopper-Pearson"
          f2: {value: 0.9065934065934066}
          jaccard:
            value: 0.7021276595744681
            low: 0.5011930577315854
            high: 0.8593094977746721
            method: "Clopper-Pearson"
          mcc: {value: 0.5513460461001217}
          kappa: {value: 0.49760765550239233}
          lr_pos:
            value: 1.9411764705882353
            low: 1.2132757161487082
            high: 3.992311912207882
            method: "melded"
          lr_neg:
            value: 0.058823529411764705
            low: 0.00023683986109886905
            high: 0.49810637300063404
            method: "melded"
          dor:
            value: 33.0
            low: 2.5601814705739687
            high: 9496.146952784042
            method: "melded"
          tp: {value: 33.0}
          fp: {value: 13.0}
          fn: {value: 1.0}
          tn: {value: 13.0}
          auc:
            value: 0.8778280542986425
            low: 0.6924626856776197
            high: 0.9582089899331228
            method: "padded Wilson"
          average_precision: {value: 0.900291231477341}
  confidence: 0.9916666666666667
  verdict: "pass"
  criteria:
  - mark: "sensitivity >= 0.5"
    verdict: "pass"
    estimate:
      value: 0.9705882352941176
      low: 0.7960845630175515
      high: 0.9998772024987458
      method: "Clopper-Pearson"
  warnings: [{code: "few-cases", facts: {negatives: 26, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQHA/QUk2yz5yrZ4itppqL4gjlEz0ga6QUi+EHpgSNT2ma/mXUyxLWgv7zFMYGlPJJjlaGySWH3SQmmki3UDm9AY=
