# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "2246db66cb380718664ef2716a99310ac71d3964fd5a3ec35c4e61b299d2e12a"
ruling: {status: "confirmatory", reason: "first-look"}
origin:
  created: "2027-01-04T13:23:25Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["2246db66cb380718664ef2716a99310ac71d3964fd5a3ec35c4e61b299d2e12a"]
request: "2f8a65e71eaabb8c1e4f40888b978ec6160d4cd2092e6a1a243ce2cb7ce27c21"
outcome: "eca81d683314928d97cddc3b6bc7ea3146526362ff61333d41770898938c332a"
inputs_digest: "195aace1e1f22754d45cc2a5f9a74fd8e84d18ae3d9c4b5f88689dcc478f3696"
data:
- path: "north.csv"
  sha256: "bf590a91edb9575116fc469829131d6989431de8ba7491bb3c5ae07e67d9c5bb"
  content: "8d58be949086117ca9afef5c8f758eaafb4d9c178f9dad7e3ab696d393f6e8e1"
  views: [{score: "score", label: "label", tally: "2406d3f263d1d6e3519b597f81cd5402158829e57a83f627beca82e58a3fb517", label_order: "a2644d17da1b64ab5b860b78a51abd3d9f99d128900b11c21965ad8961408f19", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}, {score: "amount", label: "label", tally: "e996e2a51db139aa83a01b938b6d66c2dcb4329454536aa04afa903c8329a111", label_order: "a2644d17da1b64ab5b860b78a51abd3d9f99d128900b11c21965ad8961408f19", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label", known_positive: ["1"], known_negative: ["0"]}, {score: "amount", label: "label", baseline: true, known_positive: ["1"], known_negative: ["0"]}], id: "id"}
  rows: 60
  subjects: 60
  ids: "1739ac11023e63a79c8f1f9395aca4f322ab2f3fa82a0968c22dd7bce0b1981a"
- path: "south.csv"
  sha256: "8aebd41199ab5fb8304287252bc65f0bec99841188b956015777cee9a0306d50"
  content: "5c1c10dc09dcb2df6bffc8a1ed240702f4cba817b0357511fe50c875cd9b8763"
  views: [{score: "score", label: "label", tally: "767654b10370e58f035e8390e95dbb3f26384c33bf3d853b43f4acadde351906", label_order: "6169d1f0ad8c72122c77a3365aee002dbf9eb9f950d3a13f03f1b0bdc1d9212b", positives: 31, negatives: 29, positive_labels: ["1"], negative_labels: ["0"]}, {score: "amount", label: "label", tally: "7b2d4d1da0f8837b881bdfd767ab93fa1cfe3c009abced4dca90aeea9880034f", label_order: "6169d1f0ad8c72122c77a3365aee002dbf9eb9f950d3a13f03f1b0bdc1d9212b", positives: 31, negatives: 29, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label", known_positive: ["1"], known_negative: ["0"]}, {score: "amount", label: "label", baseline: true, known_positive: ["1"], known_negative: ["0"]}], id: "id"}
  rows: 60
  subjects: 60
  ids: "6b17b3a74e5c7f364f9c03b275260e5eacaaa592cdf16f539fcfee355e060dba"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 52, fp: 9, fn: 9, tn: 50}
        metrics:
          sensitivity:
            value: 0.8524590163934426
            low: 0.738311911998048
            high: 0.9302477020274413
            method: "Clopper-Pearson"
          specificity:
            value: 0.847457627118644
            low: 0.7300804081876353
            high: 0.9277975720600181
            method: "Clopper-Pearson"
          ppv:
            value: 0.8524590163934426
            low: 0.738311911998048
            high: 0.9302477020274413
            method: "Clopper-Pearson"
          npv:
            value: 0.847457627118644
            low: 0.7300804081876353
            high: 0.9277975720600181
            method: "Clopper-Pearson"
          fpr:
            value: 0.15254237288135594
            low: 0.07220242793998197
            high: 0.26991959181236463
            method: "Clopper-Pearson"
          fnr:
            value: 0.14754098360655737
            low: 0.0697522979725587
            high: 0.261688088001952
            method: "Clopper-Pearson"
          accuracy:
            value: 0.85
            low: 0.7733328565873716
            high: 0.9086104274717699
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.5083333333333333
            low: 0.41550429136531597
            high: 0.6007414174615904
            method: "Clopper-Pearson"
          prevalence:
            value: 0.5083333333333333
            low: 0.41550429136531597
            high: 0.6007414174615904
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.8499583217560434
            low: 0.7659739492046354
            high: 0.9092035356238517
            method: "melded"
          youden:
            value: 0.6999166435120866
            low: 0.5319478984092708
            high: 0.8184070712477033
            method: "melded"
          gmean:
            value: 0.849954643053781
            low: 0.7650509547437
            high: 0.9085519710368
            method: "Dirichlet"
          corner_distance:
            value: 0.21222044521644248
            low: 0.1314434957923
            high: 0.3373454078973
            method: "Dirichlet"
          f1:
            value: 0.8524590163934426
            low: 0.7687652596634104
            high: 0.9130021895160356
            method: "Clopper-Pearson"
          f2:
            value: 0.8524590163934426
            low: 0.7537076085117
            high: 0.9191610226391
            method: "Dirichlet"
          jaccard:
            value: 0.7428571428571429
            low: 0.6243856142763229
            high: 0.8399301090675972
            method: "Clopper-Pearson"
          mcc:
            value: 0.6999166435120867
            low: 0.5334229063144
            high: 0.8182420887699
            method: "Dirichlet"
          kappa:
            value: 0.6999166435120867
            low: 0.531263311565
            high: 0.8165561405844
            method: "Dirichlet"
          lr_pos:
            value: 5.5883424408014575
            low: 3.061279100842829
            high: 11.90328085187395
            method: "melded"
          lr_neg:
            value: 0.1740983606557377
            low: 0.08159092325888109
            high: 0.319081840489728
            method: "melded"
          dor:
            value: 32.098765432098766
            low: 11.02005246389641
            high: 107.0719021170882
            method: "melded"
          tp:
            value: 52.0
            low: 40.34018950986
            high: 63.07712975297
            method: "Dirichlet"
          fp:
            value: 9.0
            low: 4.053955262922
            high: 16.4283373111
            method: "Dirichlet"
          fn:
            value: 9.0
            low: 4.067413453213
            high: 16.40817043129
            method: "Dirichlet"
          tn:
            value: 50.0
            low: 38.60249063645
            high: 61.22699106963
            method: "Dirichlet"
          auc:
            value: 0.9116421228118922
            low: 0.8415927344319882
            high: 0.9524645635051115
            method: "padded Wilson"
          auc_delong:
            value: 0.9116421228118922
            low: 0.8593984638123568
            high: 0.9638857818114275
            method: "DeLong"
          average_precision:
            value: 0.9212093358307284
            low: 0.7981733668921426
            high: 0.9608533479905963
            method: "padded Wilson"
      subgroups:
      - column: "file"
        value: "north.csv"
        small: false
        performance:
          counts: {tp: 24, fp: 5, fn: 6, tn: 25}
          metrics:
            sensitivity:
              value: 0.8
              low: 0.6143334890033928
              high: 0.9228644879989344
              method: "Clopper-Pearson"
            specificity:
              value: 0.8333333333333334
              low: 0.6527883011658563
              high: 0.9435783035319285
              method: "Clopper-Pearson"
            ppv:
              value: 0.8275862068965517
              low: 0.642252445585356
              high: 0.9415439170273655
              method: "Clopper-Pearson"
            npv:
              value: 0.8064516129032258
              low: 0.625267833893416
              high: 0.925480102688871
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.48333333333333334
              low: 0.35231293000212643
              high: 0.616053982668403
              method: "Clopper-Pearson"
            auc:
              value: 0.88
              low: 0.7571404602050075
              high: 0.9452045809495931
              method: "padded Wilson"
      - column: "file"
        value: "south.csv"
        small: true
        performance:
          counts: {tp: 28, fp: 4, fn: 3, tn: 25}
          metrics:
            sensitivity:
              value: 0.9032258064516129
              low: 0.7424609353722645
              high: 0.9795801373122078
              method: "Clopper-Pearson"
            specificity:
              value: 0.8620689655172413
              low: 0.6833593905608625
              high: 0.9611051687045611
              method: "Clopper-Pearson"
            ppv:
              value: 0.875
              low: 0.7100515798092444
              high: 0.9648693468966885
              method: "Clopper-Pearson"
            npv:
              value: 0.8928571428571429
              low: 0.7177356042846755
              high: 0.9773349093609409
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.5333333333333333
              low: 0.3999649025843026
              high: 0.6633008637495478
              method: "Clopper-Pearson"
            auc:
              value: 0.9454949944382648
              low: 0.8466620280205278
              high: 0.9819815265642684
              method: "padded Wilson"
      shift:
      - aspect: "prevalence"
        size: 0.008333333333333304
        p: 0.9160459089372945
        matters: false
      - aspect: "positive scores"
        size: 0.27103825136612025
        p: 0.10419745193475788
        matters: false
      - aspect: "negative scores"
        size: 0.04689265536723164
        p: 1.0
        matters: false
      baseline:
        performance:
          counts: {tp: 34, fp: 31, fn: 27, tn: 28}
          metrics:
            sensitivity:
              value: 0.5573770491803278
              low: 0.4244595124399982
              high: 0.6845358590240682
              method: "Clopper-Pearson"
            specificity:
              value: 0.4745762711864407
              low: 0.342983649247694
              high: 0.6088071043273576
              method: "Clopper-Pearson"
            ppv:
              value: 0.5230769230769231
              low: 0.39544246142841327
              high: 0.6485403192391699
              method: "Clopper-Pearson"
            npv:
              value: 0.509090909090909
              low: 0.37070534510532216
              high: 0.6464637968420599
              method: "Clopper-Pearson"
            fpr:
              value: 0.5254237288135594
              low: 0.3911928956726423
              high: 0.657016350752306
              method: "Clopper-Pearson"
            fnr:
              value: 0.4426229508196721
              low: 0.31546414097593184
              high: 0.5755404875600019
              method: "Clopper-Pearson"
            accuracy:
              value: 0.5166666666666667
              low: 0.42366365483270757
              high: 0.6088277437806594
              method: "Clopper-Pearson"
            flag_rate:
              value: 0.5416666666666666
              low: 0.44828808949464155
              high: 0.6329400722046861
              method: "Clopper-Pearson"
            prevalence:
              value: 0.5083333333333333
              low: 0.41550429136531597
              high: 0.6007414174615904
              method: "Clopper-Pearson"
            balanced_accuracy:
              value: 0.5159766601833843
              low: 0.41986551158850255
              high: 0.611068836993192
              method: "melded"
            youden:
              value: 0.031953320366768456
              low: -0.16026897682299493
              high: 0.22213767398638412
              method: "melded"
            gmean:
              value: 0.5143130580151561
              low: 0.4170094022103
              high: 0.6110020863555
              method: "Dirichlet"
            corner_distance:
              value: 0.6870117694717163
              low: 0.5523269732642
              high: 0.8217122687694
              method: "Dirichlet"
            f1:
              value: 0.5396825396825397
              low: 0.4267163630603998
              high: 0.6454918362465774
              method: "Clopper-Pearson"
            f2:
              value: 0.5501618122977346
              low: 0.4304484037421
              high: 0.664136940164
              method: "Dirichlet"
            jaccard:
              value: 0.3695652173913043
              low: 0.2712265945195118
              high: 0.47655071672501487
              method: "Clopper-Pearson"
            mcc:
              value: 0.03206039685910304
              low: -0.1569881830857
              high: 0.2251711851741
              method: "Dirichlet"
            kappa:
              value: 0.031988873435326845
              low: -0.1542170737987
              high: 0.2235011788262
              method: "Dirichlet"
            lr_pos:
              value: 1.0608143839238497
              low: 0.7390825217039432
              high: 1.5328422723790835
              method: "melded"
            lr_neg:
              value: 0.9326697892271663
              low: 0.6061897642803135
              high: 1.4312279290466758
              method: "melded"
            dor:
              value: 1.1373954599761051
              low: 0.518526323283014
              high: 2.5015826420983927
              method: "melded"
            tp:
              value: 34.0
              low: 24.20211928181
              high: 44.58894350592
              method: "Dirichlet"
            fp:
              value: 31.0
              low: 21.41837054909
              high: 41.62080052576
              method: "Dirichlet"
            fn:
              value: 27.0
              low: 17.95545039768
              high: 37.15067111243
              method: "Dirichlet"
            tn:
              value: 28.0
              low: 19.05790765135
              high: 38.30234982685
              method: "Dirichlet"
            auc:
              value: 0.48958043901083637
              low: 0.3864177666438135
              high: 0.593638322816818
              method: "padded Wilson"
        comparison:
          differences:
            sensitivity:
              value: 0.29508196721311475
              low: 0.11248517519720429
              high: 0.4551028326717924
              method: "Fay-Lumbard"
              p: 0.0009122341871261597
            specificity:
              value: 0.37288135593220334
              low: 0.17494578145519465
              high: 0.5375632186168257
              method: "Fay-Lumbard"
              p: 0.00011307420209050179
            ppv:
              value: 0.32938209331651946
              low: 0.1797535593429
              high: 0.4617463035377
              method: "Dirichlet"
            npv:
              value: 0.338366718027735
              low: 0.1725552851633
              high: 0.4810197208934
              method: "Dirichlet"
            flag_rate:
              value: -0.033333333333333326
              low: -0.166785995787263
              high: 0.10131849014630474
              method: "Fay-Lumbard"
              p: 0.6988834276200058
            accuracy:
              value: 0.33333333333333326
              low: 0.20450031028042148
              high: 0.4477291225230149
              method: "Fay-Lumbard"
              p: 1.6163814566157175e-07
            youden:
              value: 0.6679633231453181
              low: 0.3803642377059
              high: 0.90286342207
              method: "Dirichlet"
            f1:
              value: 0.3127764767109029
              low: 0.1653269861684
              high: 0.439332624944
              method: "Dirichlet"
            auc:
              value: 0.4220616838010558
              low: 0.308247515861915
              high: 0.5358758517401966
              method: "paired DeLong"
              p: 3.6427209708639874e-13
          mcnemar_p: 1.6163814566157175e-07
          delong_p: 3.6427209708639874e-13
          pairs: 120
          discordant: {positives: {gained: 23, lost: 5}, negatives: {gained: 27, lost: 5}}
      heterogeneity: {sensitivity: 0.25574483742530707, specificity: 0.758917744735558}
  confidence: 0.95
  verdict: "pass"
  criteria:
  - mark: "diff.sensitivity >= -0.5"
    verdict: "pass"
    estimate:
      value: 0.29508196721311475
      low: 0.11248517519720429
      high: 0.4551028326717924
      method: "Fay-Lumbard"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQD7NA7wEycA1YcWIhUJ+96LB2GfI2Cu6ZwQUo5LJDNjP8+9bL+vyHPUU5NczXCughu4FurEUjTXXK7sc89S97gY=
