# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "0a1a14269a4a3a949beb6857471f283eb308954981920e48d73e39b85fb7bafc"
ruling:
  status: "corrected"
  reason: "correction"
  facts:
    event:
      kind: "evaluate"
      hash: "fb6ee9cb3f52718a88eb379993894ea04c2cc68a6424adea1e2a667fce4fbae9"
      created: "2027-01-04T13:23:26Z"
      signer: "maintainers"
      files: ["marker.csv"]
      lock: "0a1a14269a4a3a949beb6857471f283eb308954981920e48d73e39b85fb7bafc"
    favouring: -1
  corrects: "fb6ee9cb3f52718a88eb379993894ea04c2cc68a6424adea1e2a667fce4fbae9"
  correction: "One label was adjudicated"
origin:
  created: "2027-01-04T13:23:26Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["fb6ee9cb3f52718a88eb379993894ea04c2cc68a6424adea1e2a667fce4fbae9"]
request: "0396c89f0ca731c11cc68bbb70bda7bbeb9bbb12cada8ce57e75a9b7cb6adf72"
outcome: "2af4cf58bc60716b7a2d56e33c29d2da07464196885a1ed2d9165aa7b92b4a32"
inputs_digest: "61daad9ae2979746fa2f4cdf5b198b9fdbedd36b711374b3f4d1c6f3c4f7632b"
data:
- path: "marker-corrected.csv"
  sha256: "4b28e4831db12e8fcbf698c382035a8329860e5240ef15445eced3b004564e94"
  content: "e391f4ffdbbb0d315d422bd948bd1453538d92e1ac767e5fb8422b6b8b7ac1f8"
  views: [{score: "score", label: "label", tally: "9b834eb4b020aea4fb8d42d35ed342e0b319e6ae1305e92cb875cf2b15a34541", label_order: "8a33a8c56874a48163863670f7fa5ce516d27e06b6ad3928ea924a02a0e059b8", positives: 32, negatives: 28, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "bf36a4d72f71fde2b2aeb6442399886126015ce02faa59be3968b3847efddd12"
assessment:
  heads:
    "":
      performance:
        metrics:
          undecided_rate:
            value: 0.5333333333333333
            low: 0.3999649025843026
            high: 0.6633008637495478
            method: "Clopper-Pearson"
          prevalence:
            value: 0.5333333333333333
            low: 0.3999649025843026
            high: 0.6633008637495478
            method: "Clopper-Pearson"
          auc:
            value: 0.8359375
            low: 0.7028482634541879
            high: 0.9164999415939519
            method: "padded Wilson"
          auc_delong:
            value: 0.8359375
            low: 0.732702135287857
            high: 0.939172864712143
            method: "DeLong"
          average_precision:
            value: 0.8817163671581745
            low: 0.6853305043827534
            high: 0.9463709892089183
            method: "padded Wilson"
        sides:
          rule_out:
            counts: {tp: 27, fp: 14, fn: 5, tn: 14}
            metrics:
              sensitivity:
                value: 0.84375
                low: 0.6721212343179583
                high: 0.9472494355978658
                method: "Clopper-Pearson"
              specificity:
                value: 0.5
                low: 0.30647096153231806
                high: 0.6935290384676819
                method: "Clopper-Pearson"
              ppv:
                value: 0.6585365853658537
                low: 0.4940525263942669
                high: 0.799165886282918
                method: "Clopper-Pearson"
              npv:
                value: 0.7368421052631579
                low: 0.48797065465412726
                high: 0.9085342150923336
                method: "Clopper-Pearson"
              fpr:
                value: 0.5
                low: 0.30647096153231806
                high: 0.6935290384676819
                method: "Clopper-Pearson"
              fnr:
                value: 0.15625
                low: 0.052750564402134124
                high: 0.32787876568204166
                method: "Clopper-Pearson"
              accuracy:
                value: 0.6833333333333333
                low: 0.5504403122359475
                high: 0.7974244928810282
                method: "Clopper-Pearson"
              flag_rate:
                value: 0.6833333333333333
                low: 0.5504403122359475
                high: 0.7974244928810282
                method: "Clopper-Pearson"
              prevalence:
                value: 0.5333333333333333
                low: 0.3999649025843026
                high: 0.6633008637495478
                method: "Clopper-Pearson"
              balanced_accuracy:
                value: 0.671875
                low: 0.5377367381722605
                high: 0.7870453458558664
                method: "melded"
              youden:
                value: 0.34375
                low: 0.07547347634452113
                high: 0.5740906917117328
                method: "melded"
              gmean:
                value: 0.649519052838329
                low: 0.4922584468612
                high: 0.7790335928105
                method: "Dirichlet"
              corner_distance:
                value: 0.5238454566950066
                low: 0.3360525310961
                high: 0.7246147944058
                method: "Dirichlet"
              f1:
                value: 0.7397260273972602
                low: 0.603617587380355
                high: 0.8439476239204311
                method: "Clopper-Pearson"
              f2:
                value: 0.7988165680473372
                low: 0.6484351186915
                high: 0.8922081574489
                method: "Dirichlet"
              jaccard:
                value: 0.5869565217391305
                low: 0.43227240756201935
                high: 0.7300254221893003
                method: "Clopper-Pearson"
              mcc:
                value: 0.3686616672556597
                low: 0.08296592929536
                high: 0.5976088165696
                method: "Dirichlet"
              kappa:
                value: 0.35079726651480636
                low: 0.07858785215711
                high: 0.5814415267992
                method: "Dirichlet"
              lr_pos:
                value: 1.6875
                low: 1.1153214704287653
                high: 2.813373988744934
                method: "melded"
              lr_neg:
                value: 0.3125
                low: 0.09833071925563718
                high: 0.7881453658929706
                method: "melded"
              dor:
                value: 5.4
                low: 1.429034198981858
                high: 23.98861204790443
                method: "melded"
              tp:
                value: 27.0
                low: 18.50504616467
                high: 34.94930874548
                method: "Dirichlet"
              fp:
                value: 14.0
                low: 7.717795630718
                high: 21.46957377267
                method: "Dirichlet"
              fn:
                value: 5.0
                low: 1.599814846284
                high: 10.95664170062
                method: "Dirichlet"
              tn:
                value: 14.0
                low: 7.765880172852
                high: 21.66584848357
                method: "Dirichlet"
          rule_in:
            counts: {tp: 9, fp: 0, fn: 23, tn: 28}
            metrics:
              sensitivity:
                value: 0.28125
                low: 0.13745690329550178
                high: 0.46747109964293454
                method: "Clopper-Pearson"
              specificity:
                value: 1.0
                low: 0.8765638814997362
                high: 1.0
                method: "Clopper-Pearson"
              ppv:
                value: 1.0
                low: 0.6637328831200573
                high: 1.0
                method: "Clopper-Pearson"
              npv:
                value: 0.5490196078431373
                low: 0.4034188229047924
                high: 0.6887249726088703
                method: "Clopper-Pearson"
              fpr:
                value: 0.0
                low: 0.0
                high: 0.1234361185002638
                method: "Clopper-Pearson"
              fnr:
                value: 0.71875
                low: 0.5325289003570655
                high: 0.8625430967044981
                method: "Clopper-Pearson"
              accuracy:
                value: 0.6166666666666667
                low: 0.4821149514311615
                high: 0.7392929419840009
                method: "Clopper-Pearson"
              flag_rate:
                value: 0.15
                low: 0.07095619525709117
                high: 0.2657404477572951
                method: "Clopper-Pearson"
              prevalence:
                value: 0.5333333333333333
                low: 0.3999649025843026
                high: 0.6633008637495478
                method: "Clopper-Pearson"
              balanced_accuracy:
                value: 0.640625
                low: 0.5410357189649802
                high: 0.7337349719178288
                method: "melded"
              youden:
                value: 0.28125
                low: 0.08207143792996022
                high: 0.46746994383565743
                method: "melded"
              gmean:
                value: 0.5303300858899106
                low: 0.3630527457674
                high: 0.6836360447055
                method: "Dirichlet"
              corner_distance:
                value: 0.71875
                low: 0.5326417583794
                high: 0.8644182613936
                method: "Dirichlet"
              f1:
                value: 0.43902439024390244
                low: 0.24169162435474117
                high: 0.6371111495915385
                method: "Clopper-Pearson"
              f2:
                value: 0.3284671532846715
                low: 0.1641914405511
                high: 0.523081221992
                method: "Dirichlet"
              jaccard:
                value: 0.28125
                low: 0.13745690329550178
                high: 0.46747109964293454
                method: "Clopper-Pearson"
              mcc:
                value: 0.39295262399668784
                low: 0.1234073102404
                high: 0.5471392690758
                method: "Dirichlet"
              kappa:
                value: 0.267515923566879
                low: 0.07744083607158
                high: 0.460782326498
                method: "Dirichlet"
              lr_pos: {value: .inf, low: 1.8755827307987527, high: .inf, method: "melded"}
              lr_neg:
                value: 0.71875
                low: 0.5325295298309064
                high: 0.9111890927976993
                method: "melded"
              dor: {value: .inf, low: 2.1115940900294747, high: .inf, method: "melded"}
              tp:
                value: 9.0
                low: 4.146565243283
                high: 16.04191593828
                method: "Dirichlet"
              fp: {value: 0.0, low: 0.0, high: 3.528887672054, method: "Dirichlet"}
              fn:
                value: 23.0
                low: 15.23498154274
                high: 30.99465080531
                method: "Dirichlet"
              tn:
                value: 28.0
                low: 19.39914611265
                high: 36.03775296983
                method: "Dirichlet"
        zones:
          ruled_out:
            positives: 5
            negatives: 14
            risk:
              value: 0.2631578947368421
              low: 0.0914657849076665
              high: 0.5120293453458727
              method: "Clopper-Pearson"
            likelihood_ratio:
              value: 0.3125
              low: 0.09833071925563718
              high: 0.7881453658929706
              method: "melded"
          undecided:
            positives: 18
            negatives: 14
            risk:
              value: 0.5625
              low: 0.37662573159009394
              high: 0.7363618755890152
              method: "Clopper-Pearson"
            likelihood_ratio:
              value: 1.125
              low: 0.6576430816722055
              high: 1.9995722816401893
              method: "melded"
          ruled_in:
            positives: 9
            negatives: 0
            risk:
              value: 1.0
              low: 0.6637328831200573
              high: 1.0
              method: "Clopper-Pearson"
            likelihood_ratio: {value: .inf, low: 1.8755827307987527, high: .inf, method: "melded"}
  confidence: 0.95
  warnings: [{code: "few-cases", facts: {negatives: 28, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQDnhV25LTI3uky6960SDiwmngtHhj4J7iYLcGasZQ4Kym0J0jzmFFzSWN0nxe5leLjB48gYlEA1YF4TKOdGHtgI=
