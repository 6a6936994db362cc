# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "59967e053dbe16bf942fc1faac69630799fcf00c7be37110f19e0a47f4f9d9f1"
ruling: {status: "confirmatory", reason: "first-look"}
origin:
  created: "2027-01-04T13:23:25Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["59967e053dbe16bf942fc1faac69630799fcf00c7be37110f19e0a47f4f9d9f1"]
request: "419f31f92ead44f87e68f06a0d0adf88fb08426b7aa2d2ed4b02953a2d6a445c"
outcome: "f4f9e96ed6c11e3929f32da38c401cf38dc8aa4a6a472c32db5bcad545476725"
inputs_digest: "d4abab41b9e9062bd17aa7d8e52ba2de944f169afaad5dd2baf5d71da1c9fdb7"
data:
- path: "weights.csv"
  sha256: "5df5316c5b4b00a065c466e452b17033195bbf299c13c1f37547084913224558"
  content: "1f25d7542e237a37af423d005b7fab939fdb7c8f4c474e3437c46bac974896b7"
  views: [{score: "score", label: "label", tally: "a774a284ac3432f9ef831d4ad6defba6296a3af9bba175a6af99ce0040232a2f", label_order: "b27cf2c1e8533bb09c0225e65bbed3678119bf4475469c55889e241240fd5d73", positives: 31, negatives: 29, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label", known_positive: ["1"], known_negative: ["0"]}], id: "id", weight: "weight", cost_fn: "amount"}
  rows: 60
  subjects: 60
  ids: "bc9e67bfdcd0574b96600e3a76f3b47fb74d8e70daa8f164bcc35afecb0bdab1"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 31, fp: 20, fn: 0, tn: 9}
        metrics:
          sensitivity: {value: 1.0, low: 0.8209497900784029, high: 1.0, method: "Fay-Feuer"}
          specificity:
            value: 0.30303030303030304
            low: 0.1317575459434081
            high: 0.5392015808751827
            method: "Fay-Feuer"
          ppv:
            value: 0.6134453781512607
            low: 0.4418609338631055
            high: 0.7643495130050898
            method: "Fay-Feuer"
          npv: {value: 1.0, low: 0.5111990350634541, high: 1.0, method: "Fay-Feuer"}
          fpr:
            value: 0.696969696969697
            low: 0.4607984191248174
            high: 0.8682424540565918
            method: "Fay-Feuer"
          fnr: {value: 0.0, low: 0.0, high: 0.17905020992159715, method: "Fay-Feuer"}
          accuracy:
            value: 0.669064748201439
            low: 0.5121076277540036
            high: 0.8002666318714978
            method: "Fay-Feuer"
          flag_rate:
            value: 0.8561151079136691
            low: 0.7166466556900976
            high: 0.9390653271893412
            method: "Fay-Feuer"
          prevalence:
            value: 0.525179856115108
            low: 0.37139411123392896
            high: 0.6742507232696026
            method: "Fay-Feuer"
          balanced_accuracy:
            value: 0.6515151515151515
            low: 0.5207567357293509
            high: 0.7696000832285108
            method: "melded"
          youden:
            value: 0.303030303030303
            low: 0.04151347145870185
            high: 0.5392001664570216
            method: "melded"
          gmean:
            value: 0.5504818825631803
            low: 0.3476928716334
            high: 0.7361836477296
            method: "gamma"
          corner_distance:
            value: 0.696969696969697
            low: 0.4580336368156
            high: 0.8740191085503
            method: "gamma"
          f1:
            value: 0.7604166666666667
            low: 0.612903676749532
            high: 0.866437752124553
            method: "Fay-Feuer"
          f2:
            value: 0.8880778588807786
            low: 0.7364688718808
            high: 0.9425418435841
            method: "gamma"
          jaccard:
            value: 0.6134453781512607
            low: 0.4418609338631055
            high: 0.7643495130050898
            method: "Fay-Feuer"
          mcc:
            value: 0.4311525702506195
            low: 0.0596185652383
            high: 0.626069706279
            method: "gamma"
          kappa:
            value: 0.3135065492806528
            low: 0.04425372060219
            high: 0.5631804855242
            method: "gamma"
          lr_pos:
            value: 1.434782608695652
            low: 1.0500416606159926
            high: 2.170143349660663
            method: "melded"
          lr_neg: {value: 0.0, low: 0.0, high: 0.7700401601562961, method: "melded"}
          dor: {value: .inf, low: 1.3775290303814551, high: .inf, method: "melded"}
          cost:
            value: 1.6546762589928055
            low: 0.8048078623512
            high: 6.349172338706
            method: "gamma"
          total_cost:
            value: 99.28057553956835
            low: 48.28847174107
            high: 380.9503403224
            method: "gamma"
          tp:
            value: 31.51079136690649
            low: 20.9361264766
            high: 40.41698507396
            method: "gamma"
          fp:
            value: 19.85611510791367
            low: 11.22328065758
            high: 29.11254524661
            method: "gamma"
          fn: {value: 0.0, low: 0.0, high: 5.917007100063, method: "gamma"}
          tn:
            value: 8.633093525179856
            low: 3.394034333721
            high: 16.90536299398
            method: "gamma"
          auc:
            value: 0.9248650892486511
            low: 0.756785550089687
            high: 0.9798774962073518
            method: "padded Wilson"
          average_precision: {value: 0.9080821994188755}
        totals:
          tp: 31.51079136690649
          fp: 19.85611510791367
          fn: 0.0
          tn: 8.633093525179856
  confidence: 0.95
  warnings: [{code: "few-cases", facts: {negatives: 29, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQIypQgtPvoKHt7F3Od0Ez61FdpG3dDmW8JL63iunbZ5111dbqC9Z86Z13Ep1audWkzHuHRMYMEnGSwH/e4FDTwo=
