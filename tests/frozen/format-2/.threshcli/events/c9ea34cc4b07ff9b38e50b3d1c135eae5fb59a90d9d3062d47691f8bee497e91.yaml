# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "9d1eadc6c404e30ab6e445ed6a9db5563acb567f2f7cf8e52ecbc8e97306c594"
ruling:
  status: "amended"
  reason: "amendment"
  facts:
    event:
      kind: "evaluate"
      hash: "c7bff6d5d711a41b55115685b03f76af7b65fa0ed61d8476230a46b9330c695f"
      created: "2027-01-04T13:23:23Z"
      signer: "maintainers"
      files: ["groups.csv"]
      lock: "42bf8716938d5dc1c55c4cc59e6c58785e89eae4d616c9802c9a7ce60cae0ec7"
    status: "confirmatory"
  amends: "c7bff6d5d711a41b55115685b03f76af7b65fa0ed61d8476230a46b9330c695f"
origin:
  created: "2027-01-04T13:23:28Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["9d1eadc6c404e30ab6e445ed6a9db5563acb567f2f7cf8e52ecbc8e97306c594"]
request: "09797af37fb1993e16fd64bc3124aad15bf6c2e9d465ea77b4dba2fa1eaa92a5"
outcome: "8a4374bc89060f746aee9d05292f73b7f7328e471074b1f56cbfb6f4cc06435f"
inputs_digest: "5063d16a8f8c91a6e87ce2597f71b24b5a8cc1acae3ae219c348f9f9e668a9da"
data:
- path: "groups.csv"
  sha256: "cd0ae133cd940daea2d20b3872eb4b7d67ab3a9cbd03fc78417f2fd4ff29cb1a"
  content: "bb463b1f3c6a58867174718e9674c75a05e62d581eb4e0699a27564ac42b3f3a"
  views: [{score: "score", label: "label", tally: "06fa22df8f40f3ef72ea8e57d5299b393d7329e7bdb2b94a8b4048442edd7c9f", label_order: "b2f7bbe057925adc19066f82fb83ac4c76c4fed723f7fdef3def4fef9bc2a0a3", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label", per: "sex", known_positive: ["1"], known_negative: ["0"]}], id: "id"}
  rows: 60
  subjects: 60
  ids: "110804de778174da89a7e7af53db2589a21bb31fcacdb7a2d9b1bda34b25f34b"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 21, fp: 5, fn: 9, tn: 25}
        metrics:
          sensitivity:
            value: 0.7
            low: 0.5060409585374464
            high: 0.8526548152452988
            method: "Clopper-Pearson"
          specificity:
            value: 0.8333333333333334
            low: 0.6527883011658563
            high: 0.9435783035319285
            method: "Clopper-Pearson"
          ppv:
            value: 0.8076923076923077
            low: 0.6064944720606783
            high: 0.9344518912632174
            method: "Clopper-Pearson"
          npv:
            value: 0.7352941176470589
            low: 0.5563846316948935
            high: 0.8711826084164919
            method: "Clopper-Pearson"
          fpr:
            value: 0.16666666666666666
            low: 0.05642169646807155
            high: 0.34721169883414377
            method: "Clopper-Pearson"
          fnr:
            value: 0.3
            low: 0.14734518475470113
            high: 0.49395904146255365
            method: "Clopper-Pearson"
          accuracy:
            value: 0.7666666666666667
            low: 0.6396172128942426
            high: 0.866162656111152
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.43333333333333335
            low: 0.3058814268421728
            high: 0.5675903464453844
            method: "Clopper-Pearson"
          prevalence:
            value: 0.5
            low: 0.3680620319424368
            high: 0.6319379680575632
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.7666666666666666
            low: 0.629602010892472
            high: 0.8671675817407503
            method: "melded"
          youden:
            value: 0.5333333333333333
            low: 0.2592040217849441
            high: 0.7343351634815006
            method: "melded"
          gmean:
            value: 0.7637626158259734
            low: 0.620419383758
            high: 0.8680545596404
            method: "Dirichlet"
          corner_distance:
            value: 0.34318767136623335
            low: 0.1956854606205
            high: 0.5466668830759
            method: "Dirichlet"
          f1:
            value: 0.75
            low: 0.592657054933324
            high: 0.8644698747152108
            method: "Clopper-Pearson"
          f2:
            value: 0.7191780821917808
            low: 0.5369896318348
            high: 0.8544696475491
            method: "Dirichlet"
          jaccard:
            value: 0.6
            low: 0.4211177218821
            high: 0.7612918895466584
            method: "Clopper-Pearson"
          mcc:
            value: 0.53813823519705
            low: 0.2665639303202
            high: 0.7407905743564
            method: "Dirichlet"
          kappa:
            value: 0.5333333333333333
            low: 0.2573905097476
            high: 0.7356750390053
            method: "Dirichlet"
          lr_pos:
            value: 4.2
            low: 1.8299249415796293
            high: 12.773680879012682
            method: "melded"
          lr_neg:
            value: 0.36
            low: 0.17353368059661411
            high: 0.6404644558705203
            method: "melded"
          dor:
            value: 11.666666666666666
            low: 3.0251336675389093
            high: 54.74633963384869
            method: "melded"
          tp:
            value: 21.0
            low: 13.39545850753
            high: 29.04542197701
            method: "Dirichlet"
          fp: {value: 5.0, low: 1.56880416477, high: 11.0878179376, method: "Dirichlet"}
          fn:
            value: 9.0
            low: 4.085310430304
            high: 16.02389755903
            method: "Dirichlet"
          tn:
            value: 25.0
            low: 17.00309119221
            high: 33.08022636791
            method: "Dirichlet"
          auc:
            value: 0.8733333333333333
            low: 0.7535393755230787
            high: 0.9395700569716615
            method: "padded Wilson"
          auc_delong:
            value: 0.8733333333333333
            low: 0.7855244973521142
            high: 0.9611421693145524
            method: "DeLong"
          average_precision:
            value: 0.8880997775045887
            low: 0.6881754203581117
            high: 0.9509895298541127
            method: "padded Wilson"
      subgroups:
      - column: "sex"
        value: "F"
        small: true
        performance:
          counts: {tp: 10, fp: 4, fn: 5, tn: 11}
          metrics:
            sensitivity:
              value: 0.6666666666666666
              low: 0.3838037325411541
              high: 0.8817588966331191
              method: "Clopper-Pearson"
            specificity:
              value: 0.7333333333333333
              low: 0.44899675896302915
              high: 0.9221284537089562
              method: "Clopper-Pearson"
            ppv:
              value: 0.7142857142857143
              low: 0.41896474281633855
              high: 0.9161106816928725
              method: "Clopper-Pearson"
            npv:
              value: 0.6875
              low: 0.41337936354864135
              high: 0.8898300452828825
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.4666666666666667
              low: 0.2834180791835371
              high: 0.6567447618392657
              method: "Clopper-Pearson"
            auc:
              value: 0.7466666666666667
              low: 0.5267867353853177
              high: 0.8864091616097914
              method: "padded Wilson"
      - column: "sex"
        value: "M"
        small: true
        performance:
          counts: {tp: 11, fp: 1, fn: 4, tn: 14}
          metrics:
            sensitivity:
              value: 0.7333333333333333
              low: 0.44899675896302915
              high: 0.9221284537089562
              method: "Clopper-Pearson"
            specificity:
              value: 0.9333333333333333
              low: 0.6805154334216967
              high: 0.9983135697586473
              method: "Clopper-Pearson"
            ppv:
              value: 0.9166666666666666
              low: 0.615203834849056
              high: 0.9978924067681398
              method: "Clopper-Pearson"
            npv:
              value: 0.7777777777777778
              low: 0.52362723426352
              high: 0.9359079522823335
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.4
              low: 0.22655764882859372
              high: 0.5939650699481813
              method: "Clopper-Pearson"
            auc:
              value: 0.9644444444444444
              low: 0.8086088582482621
              high: 0.9942905995993504
              method: "padded Wilson"
      shift: [{aspect: "prevalence", size: 0.0, p: 1.0, matters: false}]
  confidence: 0.95
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQD7K0/9IO3HmtdhjIdETFXJITpTNQCRW0UO56138zkYbCuDTjqzmn8v6lnSfRDbmW2ow83KnTUGY/bexSOnvBQA=
