# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "0a1a14269a4a3a949beb6857471f283eb308954981920e48d73e39b85fb7bafc"
ruling: {status: "confirmatory", reason: "first-look"}
origin:
  created: "2027-01-04T13:23:26Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["0a1a14269a4a3a949beb6857471f283eb308954981920e48d73e39b85fb7bafc"]
request: "92860a30d429cb86212360883d5b59c34c5bc38e2c457d584f8ade3530097185"
outcome: "ba86083ef2504289f1e8a070fa5b7182b6367bed0e67dca5ee2a11bc104c6cab"
inputs_digest: "61daad9ae2979746fa2f4cdf5b198b9fdbedd36b711374b3f4d1c6f3c4f7632b"
data:
- path: "marker.csv"
  sha256: "5041ee4ff7f75379d9d51e0372dd3d74b8ace7b1a3d00197854ffc1f2e0d5ec7"
  content: "2dc6b8d269c6dc3693f9e189aca6efa653db5f67ca669dc182bec63508da1418"
  views: [{score: "score", label: "label", tally: "f65555b482856b695ac2a5603eb137f41b1d598e823fdccaaede0ca64700715a", label_order: "5c4b280315ecdc6f9d1c2920c34b65f74b84c5dea88dc56c20908eb6dfb53649", positives: 31, negatives: 29, positive_labels: ["1"], negative_labels: ["0"]}]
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
            value: 0.5166666666666667
            low: 0.3839460173315969
            high: 0.6476870699978736
            method: "Clopper-Pearson"
          auc:
            value: 0.8631813125695217
            low: 0.7386894953551689
            high: 0.9336877882391446
            method: "padded Wilson"
          auc_delong:
            value: 0.8631813125695217
            low: 0.7705350712606005
            high: 0.9558275538784429
            method: "DeLong"
          average_precision:
            value: 0.8917256508913874
            low: 0.6956670087063239
            high: 0.9528302264641108
            method: "padded Wilson"
        sides:
          rule_out:
            counts: {tp: 27, fp: 14, fn: 4, tn: 15}
            metrics:
              sensitivity:
                value: 0.8709677419354839
                low: 0.7016641709922028
                high: 0.9636983380207909
                method: "Clopper-Pearson"
              specificity:
                value: 0.5172413793103449
                low: 0.32531499636145644
                high: 0.7055144170481588
                method: "Clopper-Pearson"
              ppv:
                value: 0.6585365853658537
                low: 0.4940525263942669
                high: 0.799165886282918
                method: "Clopper-Pearson"
              npv:
                value: 0.7894736842105263
                low: 0.5443469181084944
                high: 0.9394754622907102
                method: "Clopper-Pearson"
              fpr:
                value: 0.4827586206896552
                low: 0.29448558295184113
                high: 0.6746850036385434
                method: "Clopper-Pearson"
              fnr:
                value: 0.12903225806451613
                low: 0.036301661979209074
                high: 0.2983358290077972
                method: "Clopper-Pearson"
              accuracy:
                value: 0.7
                low: 0.5679168661239384
                high: 0.8115485545802772
                method: "Clopper-Pearson"
              flag_rate:
                value: 0.6833333333333333
                low: 0.5504403122359475
                high: 0.7974244928810282
                method: "Clopper-Pearson"
              prevalence:
                value: 0.5166666666666667
                low: 0.3839460173315969
                high: 0.6476870699978736
                method: "Clopper-Pearson"
              balanced_accuracy:
                value: 0.6941045606229144
                low: 0.5613972292712673
                high: 0.804469672996327
                method: "melded"
              youden:
                value: 0.3882091212458287
                low: 0.12279445854253469
                high: 0.608939345992654
                method: "melded"
              gmean:
                value: 0.6711933820990238
                low: 0.5195891813253
                high: 0.7945927360055
                method: "Dirichlet"
              corner_distance:
                value: 0.49970512251867727
                low: 0.3186790791208
                high: 0.6942609731429
                method: "Dirichlet"
              f1:
                value: 0.75
                low: 0.6142996772996009
                high: 0.8525689378110859
                method: "Clopper-Pearson"
              f2:
                value: 0.8181818181818182
                low: 0.6744737047625
                high: 0.9056943092737
                method: "Dirichlet"
              jaccard:
                value: 0.6
                low: 0.44331351247900225
                high: 0.7430241048073686
                method: "Clopper-Pearson"
              mcc:
                value: 0.417039174492461
                low: 0.1371669809071
                high: 0.6348161816222
                method: "Dirichlet"
              kappa:
                value: 0.3925759280089989
                low: 0.1264036257099
                high: 0.6151128480161
                method: "Dirichlet"
              lr_pos:
                value: 1.804147465437788
                low: 1.1921959189384599
                high: 3.0105349019637724
                method: "melded"
              lr_neg:
                value: 0.24946236559139784
                low: 0.06626286779021787
                high: 0.6756491863308205
                method: "melded"
              dor:
                value: 7.232142857142857
                low: 1.80059107709923
                high: 36.79931930976594
                method: "melded"
              tp:
                value: 27.0
                low: 18.58608825718
                high: 35.10130556747
                method: "Dirichlet"
              fp:
                value: 14.0
                low: 7.688841621226
                high: 21.51538742038
                method: "Dirichlet"
              fn:
                value: 4.0
                low: 1.060767546861
                high: 9.654627777777
                method: "Dirichlet"
              tn:
                value: 15.0
                low: 8.513259872058
                high: 22.76653307584
                method: "Dirichlet"
          rule_in:
            counts: {tp: 9, fp: 0, fn: 22, tn: 29}
            metrics:
              sensitivity:
                value: 0.2903225806451613
                low: 0.14222852909752515
                high: 0.4803606582289093
                method: "Clopper-Pearson"
              specificity:
                value: 1.0
                low: 0.8805551309304974
                high: 1.0
                method: "Clopper-Pearson"
              ppv:
                value: 1.0
                low: 0.6637328831200573
                high: 1.0
                method: "Clopper-Pearson"
              npv:
                value: 0.5686274509803921
                low: 0.4224532258071155
                high: 0.7065451261594053
                method: "Clopper-Pearson"
              fpr:
                value: 0.0
                low: 0.0
                high: 0.11944486906950265
                method: "Clopper-Pearson"
              fnr:
                value: 0.7096774193548387
                low: 0.5196393417710907
                high: 0.857771470902475
                method: "Clopper-Pearson"
              accuracy:
                value: 0.6333333333333333
                low: 0.49896928235629284
                high: 0.754059389562713
                method: "Clopper-Pearson"
              flag_rate:
                value: 0.15
                low: 0.07095619525709117
                high: 0.2657404477572951
                method: "Clopper-Pearson"
              prevalence:
                value: 0.5166666666666667
                low: 0.3839460173315969
                high: 0.6476870699978736
                method: "Clopper-Pearson"
              balanced_accuracy:
                value: 0.6451612903225806
                low: 0.5449836627825332
                high: 0.7401799563736504
                method: "melded"
              youden:
                value: 0.2903225806451613
                low: 0.0899673255650664
                high: 0.4803599127473009
                method: "melded"
              gmean:
                value: 0.5388159060803247
                low: 0.3708980312648
                high: 0.6960140333598
                method: "Dirichlet"
              corner_distance:
                value: 0.7096774193548387
                low: 0.5155644653663
                high: 0.8584140654141
                method: "Dirichlet"
              f1:
                value: 0.45
                low: 0.24903690544290627
                high: 0.6489778765177516
                method: "Clopper-Pearson"
              f2:
                value: 0.3383458646616541
                low: 0.1719517855337
                high: 0.540129890253
                method: "Dirichlet"
              jaccard:
                value: 0.2903225806451613
                low: 0.14222852909752515
                high: 0.4803606582289093
                method: "Clopper-Pearson"
              mcc:
                value: 0.4063070132231382
                low: 0.140833657613
                high: 0.5663953986068
                method: "Dirichlet"
              kappa:
                value: 0.28338762214983715
                low: 0.08892415180258
                high: 0.4857704986905
                method: "Dirichlet"
              lr_pos: {value: .inf, low: 2.0026479328599103, high: .inf, method: "melded"}
              lr_neg:
                value: 0.7096774193548387
                low: 0.519639732974378
                high: 0.9031892969847626
                method: "melded"
              dor: {value: .inf, low: 2.2843611215188924, high: .inf, method: "melded"}
              tp:
                value: 9.0
                low: 4.113922286728
                high: 16.0140825595
                method: "Dirichlet"
              fp: {value: 0.0, low: 0.0, high: 3.521574985411, method: "Dirichlet"}
              fn:
                value: 22.0
                low: 14.16082405395
                high: 29.98251038645
                method: "Dirichlet"
              tn:
                value: 29.0
                low: 20.22532724468
                high: 37.05542335507
                method: "Dirichlet"
        zones:
          ruled_out:
            positives: 4
            negatives: 15
            risk:
              value: 0.21052631578947367
              low: 0.06052453770928981
              high: 0.45565308189150555
              method: "Clopper-Pearson"
            likelihood_ratio:
              value: 0.24946236559139784
              low: 0.06626286779021787
              high: 0.6756491863308205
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
              value: 1.2027649769585254
              low: 0.7025566046194044
              high: 2.139197761014448
              method: "melded"
          ruled_in:
            positives: 9
            negatives: 0
            risk:
              value: 1.0
              low: 0.6637328831200573
              high: 1.0
              method: "Clopper-Pearson"
            likelihood_ratio: {value: .inf, low: 2.0026479328599103, high: .inf, method: "melded"}
  confidence: 0.95
  warnings: [{code: "few-cases", facts: {negatives: 29, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQBIgVDjo8szASAKOf3TQqmwnW/h8Yd+qXNjJyQam1FJelt3Gl8Lt4ddYtahycpUxS5Ns4Qa1ZY4bF6NeI/sCtAo=
