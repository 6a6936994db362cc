# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "b7e762c8e1867d2f1392f45b508bb5d20a8172a0c5a8651a111dde44351f9d1e"
ruling:
  status: "exploratory"
  reason: "overridden"
  facts:
    refusal: "late-lock"
    facts:
      event:
        kind: "evaluate"
        hash: "d06f25bebd77908669a8df4a7f909f27dbd324b53cb113e6ac234fcd5c5d309a"
        created: "2027-01-04T12:58:38Z"
        signer: "maintainers"
        files: ["test.csv"]
        lock: "de8afab02c00b7d22863fe35c31ed974e2fc0e398de1c63d28aaf2d49404beb2"
      file: "test.csv"
      sign: "same-ids"
      count: 0
      lock: "b7e762c8e1867d2f1392f45b508bb5d20a8172a0c5a8651a111dde44351f9d1e"
  override: "The threshold was set after the look"
origin:
  created: "2027-01-04T12:59:02Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["b7e762c8e1867d2f1392f45b508bb5d20a8172a0c5a8651a111dde44351f9d1e"]
request: "434e6d4d355171476dbbb482b35f10bd16356d47c1cb6a0d3dd11442b6c5e601"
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
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQOQwcW6vM9auUp4voWxqBEceflW3ZPZjrhqLpplPtTUkaAB9jeaLMsmu0jqMC5Jzko3g/K74IjT6IPtRG2mD6AQ=
