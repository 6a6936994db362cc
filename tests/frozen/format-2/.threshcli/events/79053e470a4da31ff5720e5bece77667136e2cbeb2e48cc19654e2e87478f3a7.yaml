# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "956aff3b7c34731cfef42450be4c2b530a6e5126b5c3ce4e60c0c01479271abc"
ruling: {status: "confirmatory", reason: "first-look"}
origin:
  created: "2027-01-04T13:23:30Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["956aff3b7c34731cfef42450be4c2b530a6e5126b5c3ce4e60c0c01479271abc"]
request: "fee2339d7e7c46f8ecec650c08fb8da40336e96f4ef2b82502718259027b1c50"
outcome: "98d9609fe61a74f60e702060a8e92e3e0c01050175c400bb87b95b4886ca1b20"
inputs_digest: "7640ec2d9b7d0a3bc04ea53408b336fb592edee88fb66740c45d106f22d42fec"
data:
- path: "later.csv"
  sha256: "9a662d694cf67faa4d87f79954a6c518650db7a90bee512005c5c0e1411fbaaa"
  content: "5486641abace0fa349d96400fe59e617380b94113877727311cbca1d008b3235"
  views: [{score: "score", label: "label", tally: "44a34c6d185236d227b629537d6210413b938237a3c28ca031b2070732d34171", label_order: "2e358b3d2f2277d5306ac54467e61797a394c77279222dd511a8489fb766a14d", positives: 86, negatives: 73, positive_labels: ["sick"], negative_labels: ["well"], excluded: {negatives: 1}}]
  reading: {pairs: [{score: "score", label: "label", probability: true, known_positive: ["sick"], known_negative: ["well"]}], id: "id", time: "day", cluster: "clinic", positive: ["sick"], drop_missing: true}
  rows: 159
  subjects: 159
  repeated: true
  clusters: 80
  ids: "15b654865a7a573ba9f481438fe524c620194039fbd3527f25da13783cd98ca8"
  cohort: "west"
  joined: {path: "later-labels.csv", sha256: "3dbbfb9f3bb7228e5301b41f508ea3e826db2ddc8985dd30725c2917710be8b0"}
  period: {kind: "date", earliest: 1640995200.0, latest: 1643328000.0}
warnings:
- {code: "shared-numbers", facts: {cohort: "west", file: "later.csv", shared: 159, other: "early.csv", more: 0}}
assessment:
  heads:
    "":
      performance:
        counts: {tp: 60, fp: 8, fn: 26, tn: 65}
        metrics:
          sensitivity:
            value: 0.6976744186046512
            low: 0.5788195875590052
            high: 0.7998571286692394
            method: "Clopper-Pearson, by subject"
          specificity:
            value: 0.8904109589041096
            low: 0.7954356791513938
            high: 0.9514835762788899
            method: "Clopper-Pearson, by subject"
          ppv:
            value: 0.8823529411764706
            low: 0.7812828942922205
            high: 0.947816255330119
            method: "Clopper-Pearson, by subject"
          npv:
            value: 0.7142857142857143
            low: 0.6043278802280851
            high: 0.8083309566941829
            method: "Clopper-Pearson, by subject"
          fpr:
            value: 0.1095890410958904
            low: 0.0485164237211101
            high: 0.20456432084860618
            method: "Clopper-Pearson, by subject"
          fnr:
            value: 0.3023255813953488
            low: 0.20014287133076047
            high: 0.4211804124409949
            method: "Clopper-Pearson, by subject"
          accuracy:
            value: 0.7861635220125787
            low: 0.7125511861605761
            high: 0.8483285928595015
            method: "Clopper-Pearson, by subject"
          flag_rate:
            value: 0.4276729559748428
            low: 0.34474169105134955
            high: 0.5137105484589374
            method: "Clopper-Pearson, by subject"
          prevalence:
            value: 0.5408805031446541
            low: 0.4601436426630189
            high: 0.6200651568390755
            method: "Clopper-Pearson, by subject"
          balanced_accuracy:
            value: 0.7940426887543803
            low: 0.7160192184914183
            high: 0.8560266159764367
            method: "melded, by subject"
          youden:
            value: 0.5880853775087608
            low: 0.4320384369828366
            high: 0.7120532319528733
            method: "melded, by subject"
          gmean:
            value: 0.7881731713732932
            low: 0.708137952356
            high: 0.8502222855774
            method: "Dirichlet, by subject"
          corner_distance:
            value: 0.3215750535945729
            low: 0.2243851158851
            high: 0.4409818204501
            method: "Dirichlet, by subject"
          f1:
            value: 0.7792207792207793
            low: 0.6925532315485288
            high: 0.8488757726725771
            method: "Clopper-Pearson, by subject"
          f2:
            value: 0.7281553398058253
            low: 0.618682444151
            high: 0.8191382405208
            method: "Dirichlet, by subject"
          jaccard:
            value: 0.6382978723404256
            low: 0.5296989890982582
            high: 0.7374319404634727
            method: "Clopper-Pearson, by subject"
          mcc:
            value: 0.5923465783929189
            low: 0.4480413734437
            high: 0.7062831261243
            method: "Dirichlet, by subject"
          kappa:
            value: 0.5773260359655982
            low: 0.4222343980836
            high: 0.6976201755258
            method: "Dirichlet, by subject"
          lr_pos:
            value: 6.366279069767442
            low: 3.2750014046858236
            high: 14.612410670081228
            method: "melded, by subject"
          lr_neg:
            value: 0.3395348837209302
            low: 0.2228046248504685
            high: 0.48798006371913805
            method: "melded, by subject"
          dor:
            value: 18.75
            low: 7.346782798947055
            high: 53.79629333346294
            method: "melded, by subject"
          tp:
            value: 60.0
            low: 46.78392303084
            high: 73.28025559827
            method: "Dirichlet, by subject"
          fp:
            value: 8.0
            low: 3.398757794969
            high: 15.26321331643
            method: "Dirichlet, by subject"
          fn:
            value: 26.0
            low: 16.38454014973
            high: 37.82728570539
            method: "Dirichlet, by subject"
          tn:
            value: 65.0
            low: 51.83234377138
            high: 77.94851708129
            method: "Dirichlet, by subject"
          auc:
            value: 0.8501911436763301
            low: 0.7750343723136393
            high: 0.9033699388749572
            method: "padded Wilson, by subject"
          auc_delong:
            value: 0.8501911436763301
            low: 0.7889494237718809
            high: 0.9114328635807792
            method: "DeLong, by subject"
          average_precision:
            value: 0.8603701238268489
            low: 0.7113549094371532
            high: 0.9207866225310012
            method: "padded Wilson, by subject"
          brier:
            value: 0.1626842767295597
            low: 0.13164500178752347
            high: 0.19289600690826791
            method: "padded Wilson, by subject"
          calibration_slope:
            value: 1.3809697382620294
            low: 0.2019131247989281
            high: 2.5600263517251305
            method: "padded Wald, by subject"
          calibration_intercept:
            value: 0.05617756152193396
            low: -0.33370514067494866
            high: 0.44606026371881663
            method: "padded Wald, by subject"
      reliability:
      - predicted: 0.11133333333333334
        observed:
          value: 0.2
          low: 0.03925078755508223
          high: 0.4955512188009745
          method: "Clopper-Pearson, by subject"
        subjects: 15
      - predicted: 0.239375
        observed:
          value: 0.0625
          low: 0.0007713407394792284
          high: 0.33982648590742315
          method: "Clopper-Pearson, by subject"
        subjects: 16
      - predicted: 0.34578947368421054
        observed:
          value: 0.3157894736842105
          low: 0.10843144830415134
          high: 0.5969993193371929
          method: "Clopper-Pearson, by subject"
        subjects: 19
      - predicted: 0.4176923076923077
        observed:
          value: 0.23076923076923078
          low: 0.050381073491151576
          high: 0.5381315392340408
          method: "Clopper-Pearson, by subject"
        subjects: 13
      - predicted: 0.5038888888888889
        observed:
          value: 0.5
          low: 0.26019058289509717
          high: 0.7398094171049028
          method: "Clopper-Pearson, by subject"
        subjects: 18
      - predicted: 0.5718749999999999
        observed:
          value: 0.5
          low: 0.24166542893946047
          high: 0.7583345710605396
          method: "Clopper-Pearson, by subject"
        subjects: 16
      - predicted: 0.645
        observed:
          value: 0.875
          low: 0.6165237631507365
          high: 0.9844863961845861
          method: "Clopper-Pearson, by subject"
        subjects: 16
      - predicted: 0.7440000000000001
        observed:
          value: 0.9333333333333333
          low: 0.648664932686466
          high: 0.9990570099955942
          method: "Clopper-Pearson, by subject"
        subjects: 15
      - predicted: 0.819375
        observed:
          value: 0.875
          low: 0.5996859850361775
          high: 0.9868124217495274
          method: "Clopper-Pearson, by subject"
        subjects: 16
      - predicted: 0.9339999999999998
        observed:
          value: 0.9333333333333333
          low: 0.6510836374485474
          high: 0.9990130877847428
          method: "Clopper-Pearson, by subject"
        subjects: 15
      shift:
      - aspect: "prevalence"
        size: 0.02515723270440251
        p: 0.7332439682922416
        matters: false
      - aspect: "positive scores"
        size: 0.13925127623369254
        p: 0.795838861531177
        matters: false
      - aspect: "negative scores"
        size: 0.060487457747731704
        p: 1.0
        matters: false
      worst_case:
        counts: {tp: 60, fp: 9, fn: 26, tn: 65}
        metrics:
          sensitivity:
            value: 0.6976744186046512
            low: 0.5788195875590052
            high: 0.7998571286692394
            method: "Clopper-Pearson, by subject"
          specificity:
            value: 0.8783783783783784
            low: 0.7816389033305589
            high: 0.9428504456773249
            method: "Clopper-Pearson, by subject"
          ppv:
            value: 0.8695652173913043
            low: 0.7667810402051388
            high: 0.9385829002598837
            method: "Clopper-Pearson, by subject"
          npv:
            value: 0.7142857142857143
            low: 0.6043227184989978
            high: 0.8083347396162335
            method: "Clopper-Pearson, by subject"
          fpr:
            value: 0.12162162162162163
            low: 0.0571495543226752
            high: 0.21836109666944123
            method: "Clopper-Pearson, by subject"
          fnr:
            value: 0.3023255813953488
            low: 0.20014287133076047
            high: 0.4211804124409949
            method: "Clopper-Pearson, by subject"
          accuracy:
            value: 0.78125
            low: 0.7079613387103426
            high: 0.8435017104390534
            method: "Clopper-Pearson, by subject"
          flag_rate:
            value: 0.43125
            low: 0.34890460415199426
            high: 0.5164946852715296
            method: "Clopper-Pearson, by subject"
          prevalence:
            value: 0.5375
            low: 0.4568995214859116
            high: 0.616680578902788
            method: "Clopper-Pearson, by subject"
          balanced_accuracy:
            value: 0.7880263984915148
            low: 0.7095412885956061
            high: 0.8508764375023024
            method: "melded, by subject"
          youden:
            value: 0.5760527969830296
            low: 0.4190825771912121
            high: 0.7017528750046046
            method: "melded, by subject"
          gmean:
            value: 0.7828295628360182
            low: 0.7042043284545
            high: 0.8462394973188
            method: "Dirichlet, by subject"
          corner_distance:
            value: 0.325872023978599
            low: 0.2292557495586
            high: 0.4417321159422
            method: "Dirichlet, by subject"
          f1:
            value: 0.7741935483870968
            low: 0.6871980225129176
            high: 0.8444615833435459
            method: "Clopper-Pearson, by subject"
          f2:
            value: 0.7263922518159807
            low: 0.6158958026328
            high: 0.8175823483735
            method: "Dirichlet, by subject"
          jaccard:
            value: 0.631578947368421
            low: 0.5234590092774898
            high: 0.7307949014685226
            method: "Clopper-Pearson, by subject"
          mcc:
            value: 0.5799387572957115
            low: 0.4366722882911
            high: 0.6983919544727
            method: "Dirichlet, by subject"
          kappa:
            value: 0.5669656665635633
            low: 0.4191605914466
            high: 0.6906753316183
            method: "Dirichlet, by subject"
          lr_pos:
            value: 5.736434108527132
            low: 3.063960349009415
            high: 12.417275271546881
            method: "melded, by subject"
          lr_neg:
            value: 0.34418604651162793
            low: 0.2256416955016461
            high: 0.49526396916557863
            method: "melded, by subject"
          dor:
            value: 16.666666666666668
            low: 6.729313954882414
            high: 45.6351670619587
            method: "melded, by subject"
          tp:
            value: 60.0
            low: 47.05089791286
            high: 73.08297121714
            method: "Dirichlet, by subject"
          fp:
            value: 9.0
            low: 4.064576555912
            high: 16.46278584384
            method: "Dirichlet, by subject"
          fn:
            value: 26.0
            low: 16.29205616269
            high: 37.78797121515
            method: "Dirichlet, by subject"
          tn:
            value: 65.0
            low: 52.17272638634
            high: 77.78690613638
            method: "Dirichlet, by subject"
  confidence: 0.95
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQCNuPS2nRz3UtskjZNMkLa/iS28R1W7tFsKhYLpm/sGbk5byleUPBT8b30wrrUKTlH9b3IAABJyRKPNHnrjINQ8=
