# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "bbf2ffd601f020439f2eb73f4569eb9e77ca4b51c76d853f37c8597f624b5ce4"
ruling: {status: "confirmatory", reason: "first-look"}
origin:
  created: "2027-01-04T13:23:23Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["bbf2ffd601f020439f2eb73f4569eb9e77ca4b51c76d853f37c8597f624b5ce4"]
request: "48f338e12765ca913bd4cee0f6a7442b7a3602c6c8f073b999dacdc4632a9ba7"
outcome: "0bc2f82f3dace69766ceb00dd553e5658f23afe76e20f035ff66bc31232b12c4"
inputs_digest: "c7939dc2e7def96f586bcaa46b3fe6915eaf463d46abbd61be4142d77019c6ba"
data:
- path: "band.csv"
  sha256: "28e0c8907387bed791dfd26d0b1386cb5589db502facec45b465c64506d437f3"
  content: "5072bec02746c37cad52770e429921c14b1baf020c5637a18f29188ec6a21768"
  views: [{score: "score", label: "label", tally: "248208e0a941b316891b2be22c6bc4b2c3fe479837f79b43e56c527f2ee5102a", label_order: "0f637f6bbb3e58b189c08b100a195c86b994a4b063aeea1b3f1f18d9c260c9b2", positives: 29, negatives: 31, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label", per: "sex", known_positive: ["1"], known_negative: ["0"]}], id: "id"}
  rows: 60
  subjects: 60
  ids: "86bbcc59555bf2011040069769199c5632cd7a9bc79054fbf92c7bd83ae977a3"
assessment:
  heads:
    "":
      performance:
        metrics:
          undecided_rate:
            value: 0.65
            low: 0.515971990629433
            high: 0.7686735778515399
            method: "Clopper-Pearson"
          prevalence:
            value: 0.48333333333333334
            low: 0.35231293000212643
            high: 0.616053982668403
            method: "Clopper-Pearson"
          auc:
            value: 0.8887652947719689
            low: 0.7675686003982927
            high: 0.950815840650753
            method: "padded Wilson"
          auc_delong:
            value: 0.8887652947719689
            low: 0.8034110598982969
            high: 0.9741195296456409
            method: "DeLong"
          average_precision:
            value: 0.8533638346730649
            low: 0.6104415947961617
            high: 0.9418005605988136
            method: "padded Wilson"
        sides:
          rule_out:
            counts: {tp: 29, fp: 24, fn: 0, tn: 7}
            metrics:
              sensitivity:
                value: 1.0
                low: 0.8805551309304974
                high: 1.0
                method: "Clopper-Pearson"
              specificity:
                value: 0.22580645161290322
                low: 0.09594216834575119
                high: 0.4109638661386732
                method: "Clopper-Pearson"
              ppv:
                value: 0.5471698113207547
                low: 0.4044982917267187
                high: 0.6843847161359013
                method: "Clopper-Pearson"
              npv:
                value: 1.0
                low: 0.5903836027749967
                high: 1.0
                method: "Clopper-Pearson"
              fpr:
                value: 0.7741935483870968
                low: 0.5890361338613268
                high: 0.9040578316542488
                method: "Clopper-Pearson"
              fnr:
                value: 0.0
                low: 0.0
                high: 0.11944486906950265
                method: "Clopper-Pearson"
              accuracy:
                value: 0.6
                low: 0.46540543731142764
                high: 0.7243784212644651
                method: "Clopper-Pearson"
              flag_rate:
                value: 0.8833333333333333
                low: 0.7742838468543518
                high: 0.951785158128658
                method: "Clopper-Pearson"
              prevalence:
                value: 0.48333333333333334
                low: 0.35231293000212643
                high: 0.616053982668403
                method: "Clopper-Pearson"
              balanced_accuracy:
                value: 0.6129032258064516
                low: 0.5202551433787868
                high: 0.7054813789036553
                method: "melded"
              youden:
                value: 0.22580645161290325
                low: 0.040510286757573434
                high: 0.4109627578073105
                method: "melded"
              gmean:
                value: 0.47519096331149147
                low: 0.3039382922342
                high: 0.6407321954694
                method: "Dirichlet"
              corner_distance:
                value: 0.7741935483870968
                low: 0.589462253689
                high: 0.9053658225777
                method: "Dirichlet"
              f1:
                value: 0.7073170731707317
                low: 0.5760039639911848
                high: 0.8126228047306541
                method: "Clopper-Pearson"
              f2:
                value: 0.8579881656804734
                low: 0.7389057672587
                high: 0.9169750075351
                method: "Dirichlet"
              jaccard:
                value: 0.5471698113207547
                low: 0.4044982917267187
                high: 0.6843847161359013
                method: "Clopper-Pearson"
              mcc:
                value: 0.3515031628933677
                low: 0.06614868057763
                high: 0.507865196754
                method: "Dirichlet"
              kappa:
                value: 0.2199349945828819
                low: 0.0374097293695
                high: 0.4100826934574
                method: "Dirichlet"
              lr_pos:
                value: 1.2916666666666667
                low: 1.0459745384383112
                high: 1.6976869578763425
                method: "melded"
              lr_neg: {value: 0.0, low: 0.0, high: 0.6859490645999724, method: "melded"}
              dor: {value: .inf, low: 1.54232314005432, high: .inf, method: "melded"}
              tp:
                value: 29.0
                low: 20.37342521311
                high: 37.1353678448
                method: "Dirichlet"
              fp:
                value: 24.0
                low: 15.94867841958
                high: 32.09501687844
                method: "Dirichlet"
              fn: {value: 0.0, low: 0.0, high: 3.48475572233, method: "Dirichlet"}
              tn:
                value: 7.0
                low: 2.752247710126
                high: 13.40032490829
                method: "Dirichlet"
          rule_in:
            counts: {tp: 13, fp: 1, fn: 16, tn: 30}
            metrics:
              sensitivity:
                value: 0.4482758620689655
                low: 0.26445530370670495
                high: 0.6430612891960863
                method: "Clopper-Pearson"
              specificity:
                value: 0.967741935483871
                low: 0.8329788837697722
                high: 0.9991836299281532
                method: "Clopper-Pearson"
              ppv:
                value: 0.9285714285714286
                low: 0.6613155100681789
                high: 0.9981932193408746
                method: "Clopper-Pearson"
              npv:
                value: 0.6521739130434783
                low: 0.4975099493270364
                high: 0.7864564457484947
                method: "Clopper-Pearson"
              fpr:
                value: 0.03225806451612903
                low: 0.0008163700718466172
                high: 0.1670211162302277
                method: "Clopper-Pearson"
              fnr:
                value: 0.5517241379310345
                low: 0.35693871080391365
                high: 0.7355446962932951
                method: "Clopper-Pearson"
              accuracy:
                value: 0.7166666666666667
                low: 0.5855639310501701
                high: 0.8254947164856249
                method: "Clopper-Pearson"
              flag_rate:
                value: 0.23333333333333334
                low: 0.13383734388884805
                high: 0.3603827871057575
                method: "Clopper-Pearson"
              prevalence:
                value: 0.48333333333333334
                low: 0.35231293000212643
                high: 0.616053982668403
                method: "Clopper-Pearson"
              balanced_accuracy:
                value: 0.7080088987764183
                low: 0.5888609241684801
                high: 0.8096630333119007
                method: "melded"
              youden:
                value: 0.4160177975528365
                low: 0.17772184833696014
                high: 0.6193260666238014
                method: "melded"
              gmean:
                value: 0.658646605084488
                low: 0.4978624134617
                high: 0.7938678153666
                method: "Dirichlet"
              corner_distance:
                value: 0.5526663614714304
                low: 0.3557203359256
                high: 0.7393936750653
                method: "Dirichlet"
              f1:
                value: 0.6046511627906976
                low: 0.4058760046883101
                high: 0.7697808092329702
                method: "Clopper-Pearson"
              f2:
                value: 0.5
                low: 0.3055583051793
                high: 0.6914287230299
                method: "Dirichlet"
              jaccard:
                value: 0.43333333333333335
                low: 0.254607549903263
                high: 0.6257265493907791
                method: "Clopper-Pearson"
              mcc:
                value: 0.491528633914346
                low: 0.2220330216518
                high: 0.673446477579
                method: "Dirichlet"
              kappa:
                value: 0.4230769230769231
                low: 0.1791912042584
                high: 0.6333359462973
                method: "Dirichlet"
              lr_pos:
                value: 13.89655172413793
                low: 2.3201625689073366
                high: 571.3772306842859
                method: "melded"
              lr_neg:
                value: 0.5701149425287356
                low: 0.36720026441109804
                high: 0.800982717171926
                method: "melded"
              dor:
                value: 24.375
                low: 3.0513952610621957
                high: 1140.1374631924314
                method: "melded"
              tp:
                value: 13.0
                low: 6.990943293804
                high: 20.73408781739
                method: "Dirichlet"
              fp:
                value: 1.0
                low: 0.0247191984728
                high: 5.250954448256
                method: "Dirichlet"
              fn:
                value: 16.0
                low: 9.184570780348
                high: 23.71829392709
                method: "Dirichlet"
              tn:
                value: 30.0
                low: 21.05519355319
                high: 37.72425646269
                method: "Dirichlet"
        zones:
          ruled_out:
            positives: 0
            negatives: 7
            risk:
              value: 0.0
              low: 0.0
              high: 0.40961639722500326
              method: "Clopper-Pearson"
            likelihood_ratio: {value: 0.0, low: 0.0, high: 0.6859490645999724, method: "melded"}
          undecided:
            positives: 16
            negatives: 23
            risk:
              value: 0.41025641025641024
              low: 0.2556677968862328
              high: 0.579001330595147
              method: "Clopper-Pearson"
            likelihood_ratio:
              value: 0.7436281859070465
              low: 0.4600924382421681
              high: 1.1381635551261664
              method: "melded"
          ruled_in:
            positives: 13
            negatives: 1
            risk:
              value: 0.9285714285714286
              low: 0.6613155100681789
              high: 0.9981932193408746
              method: "Clopper-Pearson"
            likelihood_ratio:
              value: 13.89655172413793
              low: 2.3201625689073366
              high: 571.3772306842859
              method: "melded"
      subgroups:
      - column: "sex"
        value: "F"
        small: true
        performance:
          metrics:
            undecided_rate:
              value: 0.4666666666666667
              low: 0.2834180791835371
              high: 0.6567447618392657
              method: "Clopper-Pearson"
            auc:
              value: 0.8733031674208145
              low: 0.6407879703183239
              high: 0.9638125886799328
              method: "padded Wilson"
          sides:
            rule_out:
              counts: {tp: 17, fp: 8, fn: 0, tn: 5}
              metrics:
                sensitivity:
                  value: 1.0
                  low: 0.8049356770309068
                  high: 1.0
                  method: "Clopper-Pearson"
                specificity:
                  value: 0.38461538461538464
                  low: 0.13857933889016075
                  high: 0.6842223970859369
                  method: "Clopper-Pearson"
                ppv:
                  value: 0.68
                  low: 0.46499928250262773
                  high: 0.8505045773864303
                  method: "Clopper-Pearson"
                npv:
                  value: 1.0
                  low: 0.4781762498950187
                  high: 1.0
                  method: "Clopper-Pearson"
                flag_rate:
                  value: 0.8333333333333334
                  low: 0.6527883011658563
                  high: 0.9435783035319285
                  method: "Clopper-Pearson"
            rule_in:
              counts: {tp: 10, fp: 1, fn: 7, tn: 12}
              metrics:
                sensitivity:
                  value: 0.5882352941176471
                  low: 0.32924715394675746
                  high: 0.8155630382160532
                  method: "Clopper-Pearson"
                specificity:
                  value: 0.9230769230769231
                  low: 0.6397025647321226
                  high: 0.9980543715026532
                  method: "Clopper-Pearson"
                ppv:
                  value: 0.9090909090909091
                  low: 0.5872200830116174
                  high: 0.9977010277861857
                  method: "Clopper-Pearson"
                npv:
                  value: 0.631578947368421
                  low: 0.3835779233144054
                  high: 0.8371141278449002
                  method: "Clopper-Pearson"
                flag_rate:
                  value: 0.36666666666666664
                  low: 0.19929862501203457
                  high: 0.5614401509880423
                  method: "Clopper-Pearson"
          zones:
            ruled_out:
              positives: 0
              negatives: 5
              risk:
                value: 0.0
                low: 0.0
                high: 0.5218237501049814
                method: "Clopper-Pearson"
              likelihood_ratio: {value: 0.0, low: 0.0, high: 0.7252718877251332, method: "melded"}
            undecided:
              positives: 7
              negatives: 7
              risk:
                value: 0.5
                low: 0.23036054144806245
                high: 0.7696394585519375
                method: "Clopper-Pearson"
              likelihood_ratio:
                value: 0.7647058823529411
                low: 0.2983676401474152
                high: 1.969697038116974
                method: "melded"
            ruled_in:
              positives: 10
              negatives: 1
              risk:
                value: 0.9090909090909091
                low: 0.5872200830116174
                high: 0.9977010277861857
                method: "Clopper-Pearson"
              likelihood_ratio:
                value: 7.647058823529412
                low: 1.3578023154681065
                high: 313.97074820071987
                method: "melded"
      - column: "sex"
        value: "M"
        small: true
        performance:
          metrics:
            undecided_rate:
              value: 0.8333333333333334
              low: 0.6527883011658563
              high: 0.9435783035319285
              method: "Clopper-Pearson"
            auc:
              value: 0.9074074074074074
              low: 0.7122838954621848
              high: 0.9748705065855776
              method: "padded Wilson"
          sides:
            rule_out:
              counts: {tp: 12, fp: 16, fn: 0, tn: 2}
              metrics:
                sensitivity: {value: 1.0, low: 0.735351530602949, high: 1.0, method: "Clopper-Pearson"}
                specificity:
                  value: 0.1111111111111111
                  low: 0.013751215664364517
                  high: 0.34712043860867203
                  method: "Clopper-Pearson"
                ppv:
                  value: 0.42857142857142855
                  low: 0.24462393630214666
                  high: 0.6282063713879039
                  method: "Clopper-Pearson"
                npv:
                  value: 1.0
                  low: 0.1581138830084194
                  high: 1.0
                  method: "Clopper-Pearson"
                flag_rate:
                  value: 0.9333333333333333
                  low: 0.7792645984770381
                  high: 0.9918218655393438
                  method: "Clopper-Pearson"
            rule_in:
              counts: {tp: 3, fp: 0, fn: 9, tn: 18}
              metrics:
                sensitivity:
                  value: 0.25
                  low: 0.054860644527992816
                  high: 0.5718584618781889
                  method: "Clopper-Pearson"
                specificity:
                  value: 1.0
                  low: 0.8146980318621478
                  high: 1.0
                  method: "Clopper-Pearson"
                ppv: {value: 1.0, low: 0.292401773821287, high: 1.0, method: "Clopper-Pearson"}
                npv:
                  value: 0.6666666666666666
                  low: 0.460392713907743
                  high: 0.8348118203126842
                  method: "Clopper-Pearson"
                flag_rate:
                  value: 0.1
                  low: 0.02111713702972259
                  high: 0.26528845047420807
                  method: "Clopper-Pearson"
          zones:
            ruled_out:
              positives: 0
              negatives: 2
              risk:
                value: 0.0
                low: 0.0
                high: 0.8418861169915807
                method: "Clopper-Pearson"
              likelihood_ratio: {value: 0.0, low: 0.0, high: 7.1073706958177825, method: "melded"}
            undecided:
              positives: 9
              negatives: 16
              risk:
                value: 0.36
                low: 0.17971682058365548
                high: 0.5747936504461505
                method: "Clopper-Pearson"
              likelihood_ratio:
                value: 0.84375
                low: 0.4715469284862172
                high: 1.2740414845364596
                method: "melded"
            ruled_in:
              positives: 3
              negatives: 0
              risk: {value: 1.0, low: 0.292401773821287, high: 1.0, method: "Clopper-Pearson"}
              likelihood_ratio: {value: .inf, low: 0.6956429996862162, high: .inf, method: "melded"}
      shift:
      - aspect: "prevalence"
        size: -0.016666666666666663
        p: 0.8551122385178732
        matters: false
  confidence: 0.95
  warnings: [{code: "few-cases", facts: {positives: 29, few: 30}}]
  notes:
  - code: "constraint-short"
    facts:
      constraint: "specificity >= 0.95"
      value: 0.9230769230769231
      bound: 0.95
      group: "F"
      within_interval: true
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQAGr7IZF6ML18mnvoXPof/FmJhUmbSYKfb+mYR11F+/Sge8djwqNfhyJvWjKvJ5DDeRSwyxen0C1VgjirKlK8Ak=
