# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "67395684961f2b0f291c13a2e9049ab62e251773c5ad55f38dc9c2a961871a6f"
ruling: {status: "confirmatory", reason: "first-look"}
origin:
  created: "2027-01-04T13:23:29Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["67395684961f2b0f291c13a2e9049ab62e251773c5ad55f38dc9c2a961871a6f"]
request: "fa673ee87e3944ddbf178c439c9d7aee58200ecaf84e4d87033e4f8ad935dfe7"
outcome: "c93418e623c8348eee111624fb2d850ab16abfd14fb2bacac65c871fec4729b6"
inputs_digest: "7a85582a7a7f550490f0f35a6ebee4c14c9936f6dfd37a49893ecbd03f10ab89"
data:
- path: "challenger.csv"
  sha256: "ae825b1b241f267f9911a18cc2dbb0bcb287bf4b44c5f78b6c5e7cc5371b6acc"
  content: "8626d8d53691301920ada870cd1cc8eeefa9a66fc5fedce59567d0566162890c"
  views: [{score: "second", label: "label", tally: "2b1d9ceccf79c10a258f24cbdd6d94d2c6bd05fff134cef9e08d773748fac61e", label_order: "bc5c61845701262f1df0836a702af832ebd6f3faf7784212b43ac026acd85cfc", positives: 34, negatives: 26, positive_labels: ["1"], negative_labels: ["0"]}, {score: "score", label: "label", tally: "68ee366fb408b6c02eb5155141998e9e1b0d442770b5ed67d4d71bff403bd641", label_order: "bc5c61845701262f1df0836a702af832ebd6f3faf7784212b43ac026acd85cfc", positives: 34, negatives: 26, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "second", label: "label", known_positive: ["1"], known_negative: ["0"]}, {score: "score", label: "label", baseline: true, per: "sex", known_positive: ["1"], known_negative: ["0"]}], id: "id"}
  rows: 60
  subjects: 60
  ids: "64b6c994de2ccdf89ef24eac78dd498da4effcceaa14325cbfe9ee130487b1be"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 27, fp: 6, fn: 7, tn: 20}
        metrics:
          sensitivity:
            value: 0.7941176470588235
            low: 0.6210222514603168
            high: 0.9129786945418729
            method: "Clopper-Pearson"
          specificity:
            value: 0.7692307692307693
            low: 0.5635249030586135
            high: 0.9102598891154248
            method: "Clopper-Pearson"
          ppv:
            value: 0.8181818181818182
            low: 0.6453994405497311
            high: 0.93021211633369
            method: "Clopper-Pearson"
          npv:
            value: 0.7407407407407407
            low: 0.5371512577238285
            high: 0.8888554371545575
            method: "Clopper-Pearson"
          fpr:
            value: 0.23076923076923078
            low: 0.08974011088457519
            high: 0.43647509694138653
            method: "Clopper-Pearson"
          fnr:
            value: 0.20588235294117646
            low: 0.08702130545812715
            high: 0.37897774853968325
            method: "Clopper-Pearson"
          accuracy:
            value: 0.7833333333333333
            low: 0.6580438212653474
            high: 0.8792839755373031
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.55
            low: 0.41611914563321595
            high: 0.6787784765366432
            method: "Clopper-Pearson"
          prevalence:
            value: 0.5666666666666667
            low: 0.4324096535546156
            high: 0.6941185731578272
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.7816742081447964
            low: 0.6426976669034822
            high: 0.8804572902224558
            method: "melded"
          youden:
            value: 0.5633484162895928
            low: 0.2853953338069644
            high: 0.7609145804449116
            method: "melded"
          gmean:
            value: 0.7815751585783592
            low: 0.6377407545431
            high: 0.8806568654494
            method: "Dirichlet"
          corner_distance:
            value: 0.3092603775500794
            low: 0.1718016691407
            high: 0.5164730255175
            method: "Dirichlet"
          f1:
            value: 0.8059701492537313
            low: 0.674359908047472
            high: 0.8976288749801565
            method: "Clopper-Pearson"
          f2:
            value: 0.7988165680473372
            low: 0.6405455211107
            high: 0.9025313728785
            method: "Dirichlet"
          jaccard:
            value: 0.675
            low: 0.5087051245215517
            high: 0.8142710332366502
            method: "Clopper-Pearson"
          mcc:
            value: 0.561131124067762
            low: 0.2840188691016
            high: 0.7588714717784
            method: "Dirichlet"
          kappa:
            value: 0.5608108108108109
            low: 0.2775688510923
            high: 0.7575378392779
            method: "Dirichlet"
          lr_pos:
            value: 3.4411764705882355
            low: 1.6986075948811632
            high: 9.005410942870878
            method: "melded"
          lr_neg:
            value: 0.2676470588235294
            low: 0.11005568233486474
            high: 0.5448647854167777
            method: "melded"
          dor:
            value: 12.857142857142858
            low: 3.329482938429645
            high: 59.4758709088655
            method: "melded"
          tp:
            value: 27.0
            low: 18.66961830627
            high: 34.92963874587
            method: "Dirichlet"
          fp:
            value: 6.0
            low: 2.141938104997
            high: 12.09520344038
            method: "Dirichlet"
          fn:
            value: 7.0
            low: 2.759763010879
            high: 13.58162388594
            method: "Dirichlet"
          tn:
            value: 20.0
            low: 12.60106600013
            high: 28.17984563074
            method: "Dirichlet"
          auc:
            value: 0.8065610859728507
            low: 0.6675541015200019
            high: 0.8964596995214948
            method: "padded Wilson"
          auc_delong:
            value: 0.8065610859728507
            low: 0.6951927173062881
            high: 0.9179294546394133
            method: "DeLong"
          average_precision:
            value: 0.8550618403727305
            low: 0.6506342964697946
            high: 0.9315827330665267
            method: "padded Wilson"
      subgroups:
      - column: "sex"
        value: "F"
        small: true
        performance:
          counts: {tp: 14, fp: 3, fn: 2, tn: 11}
          metrics:
            sensitivity:
              value: 0.875
              low: 0.6165237631507365
              high: 0.9844863961845861
              method: "Clopper-Pearson"
            specificity:
              value: 0.7857142857142857
              low: 0.4920243229515282
              high: 0.9534207121101327
              method: "Clopper-Pearson"
            ppv:
              value: 0.8235294117647058
              low: 0.5656821271557161
              high: 0.962014931929374
              method: "Clopper-Pearson"
            npv:
              value: 0.8461538461538461
              low: 0.5455289443234425
              high: 0.9807933280174715
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.5666666666666667
              low: 0.37427345060922085
              high: 0.7453924500967369
              method: "Clopper-Pearson"
            auc:
              value: 0.8928571428571429
              low: 0.701324003438434
              high: 0.967293130548834
              method: "padded Wilson"
      - column: "sex"
        value: "M"
        small: true
        performance:
          counts: {tp: 13, fp: 3, fn: 5, tn: 9}
          metrics:
            sensitivity:
              value: 0.7222222222222222
              low: 0.4651980344169439
              high: 0.9030507874744407
              method: "Clopper-Pearson"
            specificity:
              value: 0.75
              low: 0.42814153812181105
              high: 0.9451393554720072
              method: "Clopper-Pearson"
            ppv:
              value: 0.8125
              low: 0.5435434537683884
              high: 0.9595262660940541
              method: "Clopper-Pearson"
            npv:
              value: 0.6428571428571429
              low: 0.3513801106159916
              high: 0.8724015701408405
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.5333333333333333
              low: 0.3432552381607343
              high: 0.7165819208164629
              method: "Clopper-Pearson"
            auc:
              value: 0.7222222222222222
              low: 0.48907480452150176
              high: 0.8759615532265234
              method: "padded Wilson"
      shift:
      - aspect: "prevalence"
        size: 0.06666666666666665
        p: 0.4642143127710316
        matters: false
      - aspect: "positive scores"
        size: 0.08431372549019611
        p: 1.0
        matters: false
      - aspect: "negative scores"
        size: 0.1307692307692308
        p: 1.0
        matters: false
      baseline:
        performance:
          counts: {tp: 29, fp: 7, fn: 5, tn: 19}
          metrics:
            sensitivity:
              value: 0.8529411764705882
              low: 0.6894342696048747
              high: 0.9504715447438226
              method: "Clopper-Pearson"
            specificity:
              value: 0.7307692307692307
              low: 0.5221252103061685
              high: 0.8842677867084959
              method: "Clopper-Pearson"
            ppv:
              value: 0.8055555555555556
              low: 0.6397519838249748
              high: 0.9180563602347911
              method: "Clopper-Pearson"
            npv:
              value: 0.7916666666666666
              low: 0.5784871563627474
              high: 0.928681382801945
              method: "Clopper-Pearson"
            fpr:
              value: 0.2692307692307692
              low: 0.11573221329150402
              high: 0.4778747896938315
              method: "Clopper-Pearson"
            fnr:
              value: 0.14705882352941177
              low: 0.049528455256177405
              high: 0.31056573039512536
              method: "Clopper-Pearson"
            accuracy:
              value: 0.8
              low: 0.6766995761987095
              high: 0.8921588774756379
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.6
              low: 0.46540543731142764
              high: 0.7243784212644651
              method: "Clopper-Pearson"
            prevalence:
              value: 0.5666666666666667
              low: 0.4324096535546156
              high: 0.6941185731578272
              method: "Clopper-Pearson"
            balanced_accuracy:
              value: 0.7918552036199095
              low: 0.6546747743894514
              high: 0.8889326956909409
              method: "melded"
            youden:
              value: 0.5837104072398189
              low: 0.30934954877890275
              high: 0.7778653913818818
              method: "melded"
            gmean:
              value: 0.7894955145032899
              low: 0.645897949407
              high: 0.8885022994248
              method: "Dirichlet"
            corner_distance:
              value: 0.3067759845203767
              low: 0.1645902960077
              high: 0.5220356814726
              method: "Dirichlet"
            f1:
              value: 0.8285714285714286
              low: 0.7051881955875963
              high: 0.9122758230033869
              method: "Clopper-Pearson"
            f2:
              value: 0.8430232558139535
              low: 0.7005523653095
              high: 0.928027129364
              method: "Dirichlet"
            jaccard:
              value: 0.7073170731707317
              low: 0.5446260168346369
              high: 0.8387014302856923
              method: "Clopper-Pearson"
            mcc:
              value: 0.5904276641096714
              low: 0.3214928593374
              high: 0.7824148011455
              method: "Dirichlet"
            kappa:
              value: 0.589041095890411
              low: 0.3150482121042
              high: 0.7798232826224
              method: "Dirichlet"
            lr_pos:
              value: 3.168067226890756
              low: 1.6819708159983815
              high: 7.464243249604481
              method: "melded"
            lr_neg:
              value: 0.20123839009287925
              low: 0.06587037036741812
              high: 0.47080587578507205
              method: "melded"
            dor:
              value: 15.742857142857142
              low: 3.868558398896168
              high: 79.50172887348421
              method: "melded"
            tp:
              value: 29.0
              low: 20.50450634402
              high: 36.88982099687
              method: "Dirichlet"
            fp:
              value: 7.0
              low: 2.768729045223
              high: 13.46674994107
              method: "Dirichlet"
            fn:
              value: 5.0
              low: 1.586569640028
              high: 10.93121705507
              method: "Dirichlet"
            tn:
              value: 19.0
              low: 11.78981116787
              high: 27.04518003558
              method: "Dirichlet"
            auc:
              value: 0.9083710407239819
              low: 0.7812593009200615
              high: 0.9649327586258648
              method: "padded Wilson"
        comparison:
          differences:
            sensitivity:
              value: -0.05882352941176472
              low: -0.2835520670200336
              high: 0.17162387285460692
              method: "Fay-Lumbard"
              p: 0.7744140625
            specificity:
              value: 0.03846153846153855
              low: -0.2272612576935534
              high: 0.2991832941685866
              method: "Fay-Lumbard"
              p: 1.0
            ppv:
              value: 0.012626262626262652
              low: -0.1611701286797
              high: 0.1802940267191
              method: "Dirichlet"
            npv:
              value: -0.05092592592592593
              low: -0.2935701782607
              high: 0.1812903063472
              method: "Dirichlet"
            flag_rate:
              value: -0.04999999999999993
              low: -0.2145223042174013
              high: 0.11704981988612578
              method: "Fay-Lumbard"
              p: 0.6636238098144531
            accuracy:
              value: -0.01666666666666672
              low: -0.18247221755337903
              high: 0.1499861470627284
              method: "Fay-Lumbard"
              p: 1.0
            youden:
              value: -0.020361990950226172
              low: -0.3817720918665
              high: 0.3383312034293
              method: "Dirichlet"
            f1:
              value: -0.022601279317697287
              low: -0.193168129114
              high: 0.1417493303795
              method: "Dirichlet"
            auc:
              value: -0.1018099547511312
              low: -0.2682784050493834
              high: 0.064658495547121
              method: "padded paired DeLong"
              p: 0.23064902685774377
          mcnemar_p: 1.0
          delong_p: 0.23064902685774377
          pairs: 60
          discordant: {positives: {gained: 5, lost: 7}, negatives: {gained: 5, lost: 4}}
  confidence: 0.95
  warnings: [{code: "few-cases", facts: {negatives: 26, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQAmOw/RCw6zWAy8sYRzAT2u0cCKk/3AwXPXJixx7HVtKmC2l0hsMuZ0nPk1Zy1umh//rdfStIZF/qt5J8/Zvxws=
