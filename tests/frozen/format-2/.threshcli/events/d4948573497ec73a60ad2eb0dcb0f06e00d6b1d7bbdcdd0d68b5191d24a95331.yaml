# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "b76ff30ae008e9ba8eff92a14c67791d746dd52b4648f61d9a783f696414957e"
ruling: {status: "confirmatory", reason: "first-look"}
origin:
  created: "2027-01-04T13:23:24Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["b76ff30ae008e9ba8eff92a14c67791d746dd52b4648f61d9a783f696414957e"]
request: "ea328c9285c0e856e15dcc32f0f04bae1966111791eab21410213777e4c0c16e"
outcome: "3ac197fb1de05582c65f026b7df00edf62793b77f7cd34cfbee1d261556446f2"
inputs_digest: "c07a33bea08a8d98689152f91ef3a70892d094480f6ae10c2c5a52b1fade69ba"
data:
- path: "heads.csv"
  sha256: "75d5101528d1e611de25dd62ee16fc04a19a94dfa2c9c1309cfdf21d24715a97"
  content: "c8a0b234b0f5c2015b13c51509da8656c6f55e7d43f87cd9240a4e9d96fb7e4a"
  views: [{score: "p_a", label: "a", tally: "d7e617575556fa653cf18cd4d148652f21fed6b3c729455c2abe762d5fff0212", label_order: "62c84f98932c244fb33e406a68aa316e918d90ef5064c67367f6effa1f367951", positives: 29, negatives: 31, positive_labels: ["1"], negative_labels: ["0"]}, {score: "p_b", label: "b", tally: "59e1e941af3d5b7d1d9c21ffb5fc5ecfacb1f806e1324ea120884b3139fe1654", label_order: "61cfe424a442108fd33dfa56cfec5ca2a46d7d1170e70f58882fc5968d8a2ef3", positives: 31, negatives: 29, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "p_a", label: "a", head: "a", known_positive: ["1"], known_negative: ["0"]}, {score: "p_b", label: "b", head: "b", known_positive: ["1"], known_negative: ["0"]}], id: "id"}
  rows: 60
  subjects: 60
  ids: "1122239a3aae698187ead79f49f12e40ccc1ebbe3f1861821e7ee403bd0fb4ca"
assessment:
  heads:
    a:
      performance:
        counts: {tp: 23, fp: 5, fn: 6, tn: 26}
        metrics:
          sensitivity:
            value: 0.7931034482758621
            low: 0.6027530507727605
            high: 0.9200581511239199
            method: "Clopper-Pearson"
          specificity:
            value: 0.8387096774193549
            low: 0.6627284150268207
            high: 0.9454756737849164
            method: "Clopper-Pearson"
          ppv:
            value: 0.8214285714285714
            low: 0.6310666505807965
            high: 0.9393570911807922
            method: "Clopper-Pearson"
          npv:
            value: 0.8125
            low: 0.6356076901359099
            high: 0.9279238345415024
            method: "Clopper-Pearson"
          fpr:
            value: 0.16129032258064516
            low: 0.05452432621508355
            high: 0.3372715849731793
            method: "Clopper-Pearson"
          fnr:
            value: 0.20689655172413793
            low: 0.07994184887608013
            high: 0.3972469492272394
            method: "Clopper-Pearson"
          accuracy:
            value: 0.8166666666666667
            low: 0.6956039452592239
            high: 0.9047641770834361
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.4666666666666667
            low: 0.3366991362504523
            high: 0.6000350974156975
            method: "Clopper-Pearson"
          prevalence:
            value: 0.48333333333333334
            low: 0.35231293000212643
            high: 0.616053982668403
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.8159065628476085
            low: 0.6818247793055014
            high: 0.9055136250489801
            method: "melded"
          youden:
            value: 0.631813125695217
            low: 0.363649558611003
            high: 0.8110272500979604
            method: "melded"
          gmean:
            value: 0.815587847667942
            low: 0.6777531954375
            high: 0.9052967080202
            method: "Dirichlet"
          corner_distance:
            value: 0.2623370947340605
            low: 0.1383556543823
            high: 0.4647686082001
            method: "Dirichlet"
          f1:
            value: 0.8070175438596491
            low: 0.6619699126525757
            high: 0.9047796673487872
            method: "Clopper-Pearson"
          f2:
            value: 0.7986111111111112
            low: 0.6230843394591
            high: 0.9090561988794
            method: "Dirichlet"
          jaccard:
            value: 0.6764705882352942
            low: 0.4947346991014954
            high: 0.8261165725060785
            method: "Clopper-Pearson"
          mcc:
            value: 0.632869964670302
            low: 0.3697768544952
            high: 0.811022117291
            method: "Dirichlet"
          kappa:
            value: 0.6325167037861915
            low: 0.3644662643945
            high: 0.8095876643105
            method: "Dirichlet"
          lr_pos:
            value: 4.917241379310345
            low: 2.1784101129616182
            high: 14.816462517942723
            method: "melded"
          lr_neg:
            value: 0.246684350132626
            low: 0.09397965153402456
            high: 0.5055047254054755
            method: "melded"
          dor:
            value: 19.933333333333334
            low: 4.772740069505758
            high: 105.68580417545645
            method: "melded"
          tp:
            value: 23.0
            low: 15.12739351731
            high: 30.98285778549
            method: "Dirichlet"
          fp:
            value: 5.0
            low: 1.561636833712
            high: 10.91498521055
            method: "Dirichlet"
          fn:
            value: 6.0
            low: 2.150914451458
            high: 12.38416003686
            method: "Dirichlet"
          tn:
            value: 26.0
            low: 17.69135807605
            high: 33.92675045923
            method: "Dirichlet"
          auc:
            value: 0.8754171301446051
            low: 0.7513104652005501
            high: 0.942342314879744
            method: "padded Wilson"
          auc_delong:
            value: 0.8754171301446051
            low: 0.7852894442060658
            high: 0.9655448160831444
            method: "DeLong"
          average_precision:
            value: 0.848554755495234
            low: 0.6135115331599772
            high: 0.9356331249914158
            method: "padded Wilson"
      shift:
      - aspect: "prevalence"
        size: -0.016666666666666663
        p: 0.8551122385178732
        matters: false
      - aspect: "positive scores"
        size: 0.09885057471264369
        p: 1.0
        matters: false
      - aspect: "negative scores"
        size: 0.06451612903225806
        p: 1.0
        matters: false
    b:
      performance:
        counts: {tp: 19, fp: 6, fn: 12, tn: 23}
        metrics:
          sensitivity:
            value: 0.6129032258064516
            low: 0.4218695891340414
            high: 0.7815004015014309
            method: "Clopper-Pearson"
          specificity:
            value: 0.7931034482758621
            low: 0.6027530507727605
            high: 0.9200581511239199
            method: "Clopper-Pearson"
          ppv:
            value: 0.76
            low: 0.5487119821833136
            high: 0.906435560668257
            method: "Clopper-Pearson"
          npv:
            value: 0.6571428571428571
            low: 0.47789001660647873
            high: 0.8086758978117341
            method: "Clopper-Pearson"
          fpr:
            value: 0.20689655172413793
            low: 0.07994184887608013
            high: 0.3972469492272394
            method: "Clopper-Pearson"
          fnr:
            value: 0.3870967741935484
            low: 0.21849959849856912
            high: 0.5781304108659586
            method: "Clopper-Pearson"
          accuracy:
            value: 0.7
            low: 0.5679168661239384
            high: 0.8115485545802772
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.4166666666666667
            low: 0.29068066647042273
            high: 0.551162202245988
            method: "Clopper-Pearson"
          prevalence:
            value: 0.5166666666666667
            low: 0.3839460173315969
            high: 0.6476870699978736
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.7030033370411568
            low: 0.5634707677571257
            high: 0.8147167231340116
            method: "melded"
          youden:
            value: 0.4060066740823137
            low: 0.1269415355142514
            high: 0.6294334462680232
            method: "melded"
          gmean:
            value: 0.6972056094485299
            low: 0.5497307920191
            high: 0.8120542359193
            method: "Dirichlet"
          corner_distance:
            value: 0.4389192359721659
            low: 0.2746058176428
            high: 0.6432952955514
            method: "Dirichlet"
          f1:
            value: 0.6785714285714286
            low: 0.5119012361578595
            high: 0.8100804464670297
            method: "Clopper-Pearson"
          f2:
            value: 0.6375838926174496
            low: 0.4521348241564
            high: 0.7888084980469
            method: "Dirichlet"
          jaccard:
            value: 0.5135135135135135
            low: 0.3439968156657663
            high: 0.6807858935184596
            method: "Clopper-Pearson"
          mcc:
            value: 0.41153709923379345
            low: 0.1314442010235
            high: 0.6363900334933
            method: "Dirichlet"
          kappa:
            value: 0.40331491712707185
            low: 0.1259016889192
            high: 0.6278997868123
            method: "Dirichlet"
          lr_pos:
            value: 2.9623655913978495
            low: 1.3578701625106693
            high: 8.022334410719715
            method: "melded"
          lr_neg:
            value: 0.48807854137447404
            low: 0.26752363523168327
            high: 0.8083083544582136
            method: "melded"
          dor:
            value: 6.069444444444445
            low: 1.7105053356363518
            high: 24.67004629160975
            method: "melded"
          tp:
            value: 19.0
            low: 11.70806785895
            high: 27.03195102083
            method: "Dirichlet"
          fp: {value: 6.0, low: 2.1141579189, high: 12.192552045, method: "Dirichlet"}
          fn:
            value: 12.0
            low: 6.315500870826
            high: 19.39341127729
            method: "Dirichlet"
          tn:
            value: 23.0
            low: 15.05949887253
            high: 30.9940005105
            method: "Dirichlet"
          auc:
            value: 0.7230255839822024
            low: 0.5675002000774623
            high: 0.8385365941249995
            method: "padded Wilson"
          auc_delong:
            value: 0.7230255839822024
            low: 0.5859446109626585
            high: 0.8601065570017463
            method: "DeLong"
          average_precision:
            value: 0.6797718342589718
            low: 0.4427583175341926
            high: 0.825721253544081
            method: "padded Wilson"
      shift:
      - aspect: "prevalence"
        size: 0.01666666666666672
        p: 0.8551122385178728
        matters: false
      - aspect: "positive scores"
        size: 0.12903225806451613
        p: 1.0
        matters: false
      - aspect: "negative scores"
        size: 0.325287356321839
        p: 0.08826548756133158
        matters: false
  confidence: 0.95
  warnings:
  - {code: "few-cases", facts: {positives: 29, few: 30, head: "a"}}
  - {code: "few-cases", facts: {negatives: 29, few: 30, head: "b"}}
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQDnObUNkYR3ZXuHx4/B0xbOUDxGTSmWCtKGzsEMnrB7upkRq/LFuSLrnoTs7cbPiaEXyToFvtcR5v3AeGJvjDQg=
