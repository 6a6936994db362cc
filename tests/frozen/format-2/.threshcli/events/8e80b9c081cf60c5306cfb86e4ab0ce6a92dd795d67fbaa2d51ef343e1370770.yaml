# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "d2763eca18f4d7afeadc1e96d66c3865e9f0d0e01112f42ddf2cf79d7da842f0"
ruling:
  status: "confirmatory"
  reason: "planned-look"
  facts: {look: 2, looks: 2}
  extends: "1f3e3acd93df765eeed427dbdfa0944ee62649f663ff0963a0ffdf553edf1d53"
  look: 2
  confidence: 0.955
origin:
  created: "2027-01-04T13:23:27Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["1f3e3acd93df765eeed427dbdfa0944ee62649f663ff0963a0ffdf553edf1d53"]
request: "4bcd24cc0d0603fe3859d231e27e48ce49ab2367639ff54bcb385bfd82997af9"
outcome: "87ae896c99b492f2613c742957c37fe1287888508409249491c993d8fbaadda0"
inputs_digest: "b7cda3f72472eab5e2264b810a230f75220f95f672171d47b03ad2f6025d7fec"
rows_digest: "545146be2d4e2d95c3efb6de84ee5d83795206365aa7e0896ebec219f4d7d426"
data:
- path: "final.csv"
  sha256: "40957810b961a2659220df965158faa3eb767b08e99d4b9a154197842a37fccf"
  content: "07490f71ba7ef7326f4249ea30f307ab66ca374c95d3b89f19b40ed54dcd5515"
  views: [{score: "score", label: "label", tally: "a58985cd1010abd0a49bb27265bd5a50f259025ffd94d448eae8348f4562e620", label_order: "74d4a6f50b422f448967574a2ed5c8e912fbfbb814880a42f039551bedb8df9a", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "1cc09ace0799eb9f32a00dfeb5c19dba61da17672a18ecb8ffb424a90ca7e7db"
overlaps: ["c49c5c6713a56b32fbf05dad4000a35162ef40fd4d002c2654eb30df7b0cda62"]
assessment:
  heads:
    "":
      performance:
        counts: {tp: 27, fp: 7, fn: 3, tn: 23}
        metrics:
          sensitivity:
            value: 0.9
            low: 0.7308385582658967
            high: 0.979725721030795
            method: "Clopper-Pearson"
          specificity:
            value: 0.7666666666666667
            low: 0.5730427581361376
            high: 0.9027635273538649
            method: "Clopper-Pearson"
          ppv:
            value: 0.7941176470588235
            low: 0.6171832225385793
            high: 0.9148315829174736
            method: "Clopper-Pearson"
          npv:
            value: 0.8846153846153846
            low: 0.694173142871917
            high: 0.9765165444876354
            method: "Clopper-Pearson"
          fpr:
            value: 0.23333333333333334
            low: 0.09723647264613514
            high: 0.42695724186386236
            method: "Clopper-Pearson"
          fnr:
            value: 0.1
            low: 0.020274278969204994
            high: 0.26916144173410333
            method: "Clopper-Pearson"
          accuracy:
            value: 0.8333333333333334
            low: 0.7120571206447073
            high: 0.9184795280478981
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.5666666666666667
            low: 0.4295824747983779
            high: 0.6966847209194972
            method: "Clopper-Pearson"
          prevalence:
            value: 0.5
            low: 0.3653422255824118
            high: 0.6346577744175882
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.8333333333333334
            low: 0.7004059169699395
            high: 0.9187680436547048
            method: "melded"
          youden:
            value: 0.6666666666666667
            low: 0.4008118339398789
            high: 0.8375360873094096
            method: "melded"
          gmean:
            value: 0.8306623862918074
            low: 0.6924800516348
            high: 0.9169474590112
            method: "Dirichlet"
          corner_distance:
            value: 0.2538591035287969
            low: 0.1259354091258
            high: 0.457484286711
            method: "Dirichlet"
          f1:
            value: 0.84375
            low: 0.7139109654094739
            high: 0.927251839593351
            method: "Clopper-Pearson"
          f2:
            value: 0.8766233766233766
            low: 0.7318716439111
            high: 0.9503875182618
            method: "Dirichlet"
          jaccard:
            value: 0.7297297297297297
            low: 0.5551022877951631
            high: 0.8643704774491111
            method: "Clopper-Pearson"
          mcc:
            value: 0.6726727939963124
            low: 0.4074210356732
            high: 0.839318441313
            method: "Dirichlet"
          kappa:
            value: 0.6666666666666666
            low: 0.3980973983582
            high: 0.8364732171104
            method: "Dirichlet"
          lr_pos:
            value: 3.857142857142857
            low: 1.989816034672144
            high: 9.341527217096779
            method: "melded"
          lr_neg:
            value: 0.13043478260869565
            low: 0.026017784417114276
            high: 0.3775205343065131
            method: "melded"
          dor:
            value: 29.571428571428573
            low: 6.0001018312879
            high: 221.55760959527964
            method: "melded"
          tp:
            value: 27.0
            low: 18.41862248192
            high: 35.32212036911
            method: "Dirichlet"
          fp:
            value: 7.0
            low: 2.762837216032
            high: 13.78470697291
            method: "Dirichlet"
          fn:
            value: 3.0
            low: 0.5665266220132
            high: 8.495577535431
            method: "Dirichlet"
          tn:
            value: 23.0
            low: 14.86914564148
            high: 31.12005951612
            method: "Dirichlet"
          auc:
            value: 0.8755555555555555
            low: 0.7497075465911797
            high: 0.9429424740916249
            method: "padded Wilson"
          auc_delong:
            value: 0.8755555555555555
            low: 0.7841546975649796
            high: 0.9669564135461315
            method: "DeLong"
          average_precision:
            value: 0.864875115889682
            low: 0.6430394909159495
            high: 0.9425398346375449
            method: "padded Wilson"
  confidence: 0.955
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQOVs/yg8KyqwhuOfqj9hAPiyml3aKkJmA/6KS/G5M0NixJBjcDiHnHuhueNmQioZN2uqrRAYujmRhoLi6SQ3TAw=
