# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "d2763eca18f4d7afeadc1e96d66c3865e9f0d0e01112f42ddf2cf79d7da842f0"
ruling:
  status: "confirmatory"
  reason: "planned-look"
  facts: {look: 1, looks: 2}
  look: 1
  confidence: 0.995
origin:
  created: "2027-01-04T13:23:26Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["d2763eca18f4d7afeadc1e96d66c3865e9f0d0e01112f42ddf2cf79d7da842f0"]
request: "2d97f3b2f315b010b203d846ff5780134085c706ae61826c0d95d69fa9e237b3"
outcome: "bb06c44e771dcf68fb36a69984d170d7aaf193e6025cc8a1a4d55692ed65c753"
inputs_digest: "152e33abe1e0318e8aa80fa55d89d007a0f842bc441c08907ab2428c25f081f9"
rows_digest: "903e323f61696fe978d358ae2c9fca8380c018e9bcf7db44b4cddc6c8a94b6cd"
data:
- path: "interim.csv"
  sha256: "41c0947276b74d46d5bb369dc1743ea6b856782ad1ece4d2da4a70dd8436714c"
  content: "c49c5c6713a56b32fbf05dad4000a35162ef40fd4d002c2654eb30df7b0cda62"
  views: [{score: "score", label: "label", tally: "4e8861ab050a352aa5e1dd0847efa9baef5bb212f018f664e50acc67c3869e2d", label_order: "", positives: 16, negatives: 14, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 30
  subjects: 30
  ids: "ad3ae4387257a02227655075e4006419992a166485ccfbdfd4cbd0b13ec5328f"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 14, fp: 3, fn: 2, tn: 11}
        metrics:
          sensitivity:
            value: 0.875
            low: 0.5073627268409143
            high: 0.9953352969230151
            method: "Clopper-Pearson"
          specificity:
            value: 0.7857142857142857
            low: 0.3813493192761515
            high: 0.9799091633283512
            method: "Clopper-Pearson"
          ppv:
            value: 0.8235294117647058
            low: 0.46128963224116426
            high: 0.9836568444105369
            method: "Clopper-Pearson"
          npv:
            value: 0.8461538461538461
            low: 0.4271258361637318
            high: 0.9942173561419694
            method: "Clopper-Pearson"
          fpr:
            value: 0.21428571428571427
            low: 0.02009083667164878
            high: 0.6186506807238485
            method: "Clopper-Pearson"
          fnr:
            value: 0.125
            low: 0.004664703076984874
            high: 0.4926372731590857
            method: "Clopper-Pearson"
          accuracy:
            value: 0.8333333333333334
            low: 0.574279397004418
            high: 0.9678480347983337
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.5666666666666667
            low: 0.3041138554271934
            high: 0.8046560196733987
            method: "Clopper-Pearson"
          prevalence:
            value: 0.5333333333333333
            low: 0.2754430757282771
            high: 0.778945955980534
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.8303571428571428
            low: 0.5504284524033448
            high: 0.9678139286379299
            method: "melded"
          youden:
            value: 0.6607142857142857
            low: 0.1008569048066897
            high: 0.9356278572758598
            method: "melded"
          gmean:
            value: 0.82915619758885
            low: 0.5282661233037
            high: 0.9682776239467
            method: "Dirichlet"
          corner_distance:
            value: 0.2480793569544608
            low: 0.04763283953871
            high: 0.6741454907932
            method: "Dirichlet"
          f1:
            value: 0.8484848484848485
            low: 0.5639438745494267
            high: 0.9730250288134261
            method: "Clopper-Pearson"
          f2:
            value: 0.8641975308641975
            low: 0.5261962932305
            high: 0.9801815321571
            method: "Dirichlet"
          jaccard:
            value: 0.7368421052631579
            low: 0.39270322695255744
            high: 0.9474671302740575
            method: "Clopper-Pearson"
          mcc:
            value: 0.6651836553993731
            low: 0.0918979346061
            high: 0.9364878192745
            method: "Dirichlet"
          kappa:
            value: 0.6636771300448431
            low: 0.08947022096435
            high: 0.9357450592754
            method: "Dirichlet"
          lr_pos:
            value: 4.083333333333333
            low: 1.1892379549413878
            high: 44.1991585593878
            method: "melded"
          lr_neg:
            value: 0.1590909090909091
            low: 0.0057885903742979925
            high: 0.796579498733756
            method: "melded"
          dor:
            value: 25.666666666666668
            low: 1.5327670011520158
            high: 1717.5490286123095
            method: "melded"
          tp:
            value: 14.0
            low: 6.116617667481
            high: 21.693443595
            method: "Dirichlet"
          fp:
            value: 3.0
            low: 0.2548512791062
            high: 10.12900782131
            method: "Dirichlet"
          fn:
            value: 2.0
            low: 0.06810333472426
            high: 8.821320768813
            method: "Dirichlet"
          tn:
            value: 11.0
            low: 4.066006989696
            high: 19.04939979669
            method: "Dirichlet"
          auc:
            value: 0.8973214285714286
            low: 0.6115880482832404
            high: 0.9797992695634753
            method: "padded Wilson"
          auc_delong:
            value: 0.8973214285714286
            low: 0.7389272481972242
            high: 1.0
            method: "DeLong"
          average_precision:
            value: 0.9199989348886409
            low: 0.5792845649442068
            high: 0.9866510707938762
            method: "padded Wilson"
  confidence: 0.995
  warnings: [{code: "few-cases", facts: {positives: 16, negatives: 14, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQITtIoI32OAVj5sihbOyGByMUFiONC0cE/NXeJ7Qz4rWd2mDL3+VruS9F1lST233Y6ljVF22W9GBfJIhiaj2lAc=
