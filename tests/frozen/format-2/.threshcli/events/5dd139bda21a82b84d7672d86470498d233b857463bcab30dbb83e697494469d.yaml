# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "f3ea547136257cbacde154e1063f1e71e55ab0390c46d47508c515e9cc6e0a4f"
ruling: {status: "confirmatory", reason: "first-look"}
model_checked: true
origin:
  created: "2027-01-04T13:23:22Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["f3ea547136257cbacde154e1063f1e71e55ab0390c46d47508c515e9cc6e0a4f"]
request: "0affa1938322ffe4be420cb3c8635ced837c6d346622b87148a3da998a44b41c"
outcome: "092a6a009f753f3215796320e36e417996f56c0c43711e67d169a2d633e58601"
inputs_digest: "8968c7048031e1b707d83b8adbd198a14c5ca026fef054e52627f9ead8d07fdd"
data:
- path: "test.csv"
  sha256: "b7e7191c27898dafca4afd26f6ef719631b1051a7db9b0899620c29b1392e2f4"
  content: "c51a5efaeec365876622dfb143cb24b957a5158bbaddc05683141519a7d197bd"
  views: [{score: "score", label: "label", tally: "25ac418cd464ffbcfb8521f1f9c0c31df1714259ce7ac5fb3e8dc6e049415fe8", label_order: "abb78f5e1510a889ec528e6d38da7d81a145c5daa94e4a56bd45d345d1b3606b", positives: 29, negatives: 31, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label", known_positive: ["1"], known_negative: ["0"]}], id: "id", by: ["sex"]}
  rows: 60
  subjects: 60
  ids: "8f53403e2e3de6fd4827ee103787bfdafbfb350d31ff4e90e68c38f0b750f74d"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 24, fp: 7, fn: 5, tn: 24}
        metrics:
          sensitivity:
            value: 0.8275862068965517
            low: 0.642252445585356
            high: 0.9415439170273655
            method: "Clopper-Pearson"
          specificity:
            value: 0.7741935483870968
            low: 0.5890361338613268
            high: 0.9040578316542488
            method: "Clopper-Pearson"
          ppv:
            value: 0.7741935483870968
            low: 0.5890361338613268
            high: 0.9040578316542488
            method: "Clopper-Pearson"
          npv:
            value: 0.8275862068965517
            low: 0.642252445585356
            high: 0.9415439170273655
            method: "Clopper-Pearson"
          fpr:
            value: 0.22580645161290322
            low: 0.09594216834575119
            high: 0.4109638661386732
            method: "Clopper-Pearson"
          fnr:
            value: 0.1724137931034483
            low: 0.058456082972634424
            high: 0.357747554414644
            method: "Clopper-Pearson"
          accuracy:
            value: 0.8
            low: 0.6766995761987095
            high: 0.8921588774756379
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.5166666666666667
            low: 0.3839460173315969
            high: 0.6476870699978736
            method: "Clopper-Pearson"
          prevalence:
            value: 0.48333333333333334
            low: 0.35231293000212643
            high: 0.616053982668403
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.8008898776418243
            low: 0.6654285991398714
            high: 0.8939499682556562
            method: "melded"
          youden:
            value: 0.6017797552836485
            low: 0.3308571982797427
            high: 0.7878999365113123
            method: "melded"
          gmean:
            value: 0.8004448151580841
            low: 0.6635585974303
            high: 0.8934805920629
            method: "Dirichlet"
          corner_distance:
            value: 0.28410397681540656
            low: 0.1565656306102
            high: 0.4815467370169
            method: "Dirichlet"
          f1:
            value: 0.8
            low: 0.6579860312404138
            high: 0.8977304320252881
            method: "Clopper-Pearson"
          f2:
            value: 0.8163265306122449
            low: 0.6503790168185
            high: 0.9160449920491
            method: "Dirichlet"
          jaccard:
            value: 0.6666666666666666
            low: 0.49029745334810887
            high: 0.8144381901740788
            method: "Clopper-Pearson"
          mcc:
            value: 0.6017797552836485
            low: 0.3393515969845
            high: 0.7877695281723
            method: "Dirichlet"
          kappa:
            value: 0.6004439511653719
            low: 0.3319151670185
            high: 0.784437334118
            method: "Dirichlet"
          lr_pos:
            value: 3.665024630541872
            low: 1.8679024926456536
            high: 8.778404600319945
            method: "melded"
          lr_neg:
            value: 0.22270114942528735
            low: 0.07405515876580221
            high: 0.49841480940922844
            method: "melded"
          dor:
            value: 16.457142857142856
            low: 4.082407994273405
            high: 82.60516101465939
            method: "melded"
          tp:
            value: 24.0
            low: 15.90287512693
            high: 32.15337880013
            method: "Dirichlet"
          fp:
            value: 7.0
            low: 2.736787214497
            high: 13.38860712041
            method: "Dirichlet"
          fn:
            value: 5.0
            low: 1.571283990246
            high: 11.07887784467
            method: "Dirichlet"
          tn:
            value: 24.0
            low: 15.92440763329
            high: 32.06069091276
            method: "Dirichlet"
          auc:
            value: 0.9093437152391546
            low: 0.8050253539740629
            high: 0.9605810433963045
            method: "padded Wilson"
          auc_delong:
            value: 0.9093437152391546
            low: 0.8404832032677197
            high: 0.9782042272105894
            method: "DeLong"
          average_precision:
            value: 0.915529787674087
            low: 0.7286407427478363
            high: 0.9653364505056393
            method: "padded Wilson"
      subgroups:
      - column: "sex"
        value: "F"
        small: true
        performance:
          counts: {tp: 11, fp: 4, fn: 4, tn: 11}
          metrics:
            sensitivity:
              value: 0.7333333333333333
              low: 0.44899675896302915
              high: 0.9221284537089562
              method: "Clopper-Pearson"
            specificity:
              value: 0.7333333333333333
              low: 0.44899675896302915
              high: 0.9221284537089562
              method: "Clopper-Pearson"
            ppv:
              value: 0.7333333333333333
              low: 0.44899675896302915
              high: 0.9221284537089562
              method: "Clopper-Pearson"
            npv:
              value: 0.7333333333333333
              low: 0.44899675896302915
              high: 0.9221284537089562
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.5
              low: 0.31297028586802755
              high: 0.6870297141319726
              method: "Clopper-Pearson"
            auc:
              value: 0.86
              low: 0.669978816808939
              high: 0.948947098927536
              method: "padded Wilson"
      - column: "sex"
        value: "M"
        small: true
        performance:
          counts: {tp: 13, fp: 3, fn: 1, tn: 13}
          metrics:
            sensitivity:
              value: 0.9285714285714286
              low: 0.6613155100681789
              high: 0.9981932193408746
              method: "Clopper-Pearson"
            specificity:
              value: 0.8125
              low: 0.5435434537683884
              high: 0.9595262660940541
              method: "Clopper-Pearson"
            ppv:
              value: 0.8125
              low: 0.5435434537683884
              high: 0.9595262660940541
              method: "Clopper-Pearson"
            npv:
              value: 0.9285714285714286
              low: 0.6613155100681789
              high: 0.9981932193408746
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.5333333333333333
              low: 0.3432552381607343
              high: 0.7165819208164629
              method: "Clopper-Pearson"
            auc:
              value: 0.9464285714285714
              low: 0.778071332689334
              high: 0.988891752836335
              method: "padded Wilson"
      shift:
      - aspect: "prevalence"
        size: -0.016666666666666663
        p: 0.8551122385178732
        matters: false
      - aspect: "positive scores"
        size: 0.19195402298850572
        p: 0.6746860570048872
        matters: false
      - aspect: "negative scores"
        size: 0.15698924731182798
        p: 0.9433269619406918
        matters: false
  confidence: 0.95
  verdict: "pass"
  criteria:
  - mark: "sensitivity >= 0.3"
    verdict: "pass"
    estimate:
      value: 0.8275862068965517
      low: 0.642252445585356
      high: 0.9415439170273655
      method: "Clopper-Pearson"
  warnings: [{code: "few-cases", facts: {positives: 29, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQNk3+07+zNuqzzQUqg97GkR7BAL+dgnwREi15aFei3chR4BQ05QR9MwWmPDlol4AuT0BKEp/V54wVhO8ljwbHwU=
