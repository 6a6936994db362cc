# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "0564c37e736a437c89f014cb658b81dd213703958b8e2d0e6b52ef1beae64254"
ruling:
  status: "exploratory"
  reason: "overridden"
  facts:
    refusal: "late-lock"
    facts:
      event:
        kind: "evaluate"
        hash: "5dd139bda21a82b84d7672d86470498d233b857463bcab30dbb83e697494469d"
        created: "2027-01-04T13:23:22Z"
        signer: "maintainers"
        files: ["test.csv"]
        lock: "f3ea547136257cbacde154e1063f1e71e55ab0390c46d47508c515e9cc6e0a4f"
      file: "test.csv"
      sign: "same-ids"
      count: 0
      lock: "0564c37e736a437c89f014cb658b81dd213703958b8e2d0e6b52ef1beae64254"
  override: "The threshold was set after the look"
origin:
  created: "2027-01-04T13:23:31Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["0564c37e736a437c89f014cb658b81dd213703958b8e2d0e6b52ef1beae64254"]
request: "0ffb7066f8ddebb7101fe04d29f5ba7fa0a6f7cf1ef92fb830d3de83707dd170"
outcome: "cb18acd26d4eb84930a0c124ff6161de1e71855dac9e1fba8a7ca4cdd65d6619"
inputs_digest: "89c9f31b454b8dd850ab0c9c4fa34cd0a9e68ddce6e061d132d65246e9703db5"
data:
- path: "test.csv"
  sha256: "b7e7191c27898dafca4afd26f6ef719631b1051a7db9b0899620c29b1392e2f4"
  content: "1c4e861e787228480aad8c1a9b85c1fada60c487668d6671ab2a40fb6a33e621"
  views: [{score: "score", label: "label", tally: "25ac418cd464ffbcfb8521f1f9c0c31df1714259ce7ac5fb3e8dc6e049415fe8", label_order: "abb78f5e1510a889ec528e6d38da7d81a145c5daa94e4a56bd45d345d1b3606b", positives: 29, negatives: 31, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "8f53403e2e3de6fd4827ee103787bfdafbfb350d31ff4e90e68c38f0b750f74d"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 28, fp: 14, fn: 1, tn: 17}
        metrics:
          sensitivity:
            value: 0.9655172413793104
            low: 0.822355704511277
            high: 0.99912735311642
            method: "Clopper-Pearson"
          specificity:
            value: 0.5483870967741935
            low: 0.36034232716081654
            high: 0.7268350139962649
            method: "Clopper-Pearson"
          ppv:
            value: 0.6666666666666666
            low: 0.5045125357367692
            high: 0.8043319519634817
            method: "Clopper-Pearson"
          npv:
            value: 0.9444444444444444
            low: 0.7270564003266317
            high: 0.9985944438326305
            method: "Clopper-Pearson"
          fpr:
            value: 0.45161290322580644
            low: 0.2731649860037351
            high: 0.6396576728391835
            method: "Clopper-Pearson"
          fnr:
            value: 0.034482758620689655
            low: 0.0008726468835799257
            high: 0.17764429548872293
            method: "Clopper-Pearson"
          accuracy:
            value: 0.75
            low: 0.6214036445204558
            high: 0.8528139262009964
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.7
            low: 0.5679168661239384
            high: 0.8115485545802772
            method: "Clopper-Pearson"
          prevalence:
            value: 0.48333333333333334
            low: 0.35231293000212643
            high: 0.616053982668403
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.756952169076752
            low: 0.6335790806097816
            high: 0.8512858495951998
            method: "melded"
          youden:
            value: 0.513904338153504
            low: 0.26715816121956315
            high: 0.7025716991903996
            method: "melded"
          gmean:
            value: 0.7276518376843615
            low: 0.5722411542753
            high: 0.839855485613
            method: "Dirichlet"
          corner_distance:
            value: 0.45292745004264684
            low: 0.2781426932544
            high: 0.6508866211283
            method: "Dirichlet"
          f1:
            value: 0.7887323943661971
            low: 0.6583787022893275
            high: 0.8826327764929942
            method: "Clopper-Pearson"
          f2:
            value: 0.8860759493670886
            low: 0.7619032937717
            high: 0.9432632262085
            method: "Dirichlet"
          jaccard:
            value: 0.6511627906976745
            low: 0.49073363952463894
            high: 0.78992184299333
            method: "Clopper-Pearson"
          mcc:
            value: 0.5604040070286863
            low: 0.3030420528229
            high: 0.7278549541301
            method: "Dirichlet"
          kappa:
            value: 0.506578947368421
            low: 0.253217963595
            high: 0.7028360544661
            method: "Dirichlet"
          lr_pos:
            value: 2.1379310344827585
            low: 1.430748363571776
            high: 3.5506013686167726
            method: "melded"
          lr_neg:
            value: 0.06288032454361055
            low: 0.0015518212007340616
            high: 0.35886871263352194
            method: "melded"
          dor:
            value: 34.0
            low: 4.335555591051947
            high: 1582.3312954352523
            method: "melded"
          tp:
            value: 28.0
            low: 19.62679021539
            high: 35.92632314322
            method: "Dirichlet"
          fp:
            value: 14.0
            low: 7.723391682003
            high: 21.58896716354
            method: "Dirichlet"
          fn:
            value: 1.0
            low: 0.02715186846414
            high: 5.259375075681
            method: "Dirichlet"
          tn:
            value: 17.0
            low: 9.993619853027
            high: 24.77376056901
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
  confidence: 0.95
  warnings: [{code: "few-cases", facts: {positives: 29, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQLp2ZpECnwpa4vcSzdcJoZgaP3QEcuy0gh2HQMna0ML1tHLdhu4wjYb5jg5zu/OZWo9G+e1OnzPPgo8MQhdfaAY=
