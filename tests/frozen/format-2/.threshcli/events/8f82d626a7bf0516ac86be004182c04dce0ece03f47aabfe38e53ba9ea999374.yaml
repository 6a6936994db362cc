# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "evaluate"
needs: []
lock: "a6715c7887b00fe1602f047b7b2964ad0145e990d2f21cfbd3355c5875218e30"
ruling: {status: "confirmatory", reason: "first-look"}
origin:
  created: "2027-01-04T13:23:32Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["a6715c7887b00fe1602f047b7b2964ad0145e990d2f21cfbd3355c5875218e30"]
request: "0ee73ad59fe96f96265df0f2bc17257ada06c2b76fc42dbdf34f3ae60f1dab62"
outcome: "0a43dc77cc68baba4fecc3e4a98c257cc7380448c63cd8ecd2befec692f2866c"
inputs_digest: "ce642b7faa3e7ae3eb7c1bc59e9159379c68391309bfad6f1e02a62476ed982b"
data:
- path: "merged.csv"
  sha256: "e89da39455047b2559225754f0274f246688c25fca069d06e6c170f53ab6d33e"
  content: "16e691f32e100a4130ab3416cea84dd78000177f49282fffb1ad425424aa14e2"
  views: [{score: "score", label: "label", tally: "a07845ad2e31f75394b2504067e62340f23457839fe5b2d8c3d430c297cdb4d8", label_order: "c30e695a0b2b45e70a036ec4a42bf50a496b23ce35cc996f00a2897dd523e81c", positives: 29, negatives: 31, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "c934cfd2034d797841723e625a39f77f507b774aa0d8a3ae03d25be392c87851"
assessment:
  heads:
    "":
      performance:
        counts: {tp: 28, fp: 7, fn: 1, tn: 24}
        metrics:
          sensitivity:
            value: 0.9655172413793104
            low: 0.822355704511277
            high: 0.99912735311642
            method: "Clopper-Pearson"
          specificity:
            value: 0.7741935483870968
            low: 0.5890361338613268
            high: 0.9040578316542488
            method: "Clopper-Pearson"
          ppv:
            value: 0.8
            low: 0.6306211554775548
            high: 0.9155939838394355
            method: "Clopper-Pearson"
          npv:
            value: 0.96
            low: 0.7964830860775861
            high: 0.9989878003006891
            method: "Clopper-Pearson"
          fpr:
            value: 0.22580645161290322
            low: 0.09594216834575119
            high: 0.4109638661386732
            method: "Clopper-Pearson"
          fnr:
            value: 0.034482758620689655
            low: 0.0008726468835799257
            high: 0.17764429548872293
            method: "Clopper-Pearson"
          accuracy:
            value: 0.8666666666666667
            low: 0.7540777788695802
            high: 0.9406355772946429
            method: "Clopper-Pearson"
          flag_rate:
            value: 0.5833333333333334
            low: 0.448837797754012
            high: 0.7093193335295772
            method: "Clopper-Pearson"
          prevalence:
            value: 0.48333333333333334
            low: 0.35231293000212643
            high: 0.616053982668403
            method: "Clopper-Pearson"
          balanced_accuracy:
            value: 0.8698553948832035
            low: 0.7477119219255949
            high: 0.9413728601268747
            method: "melded"
          youden:
            value: 0.7397107897664071
            low: 0.4954238438511897
            high: 0.8827457202537494
            method: "melded"
          gmean:
            value: 0.8645792150707587
            low: 0.7335375629042
            high: 0.9403092200971
            method: "Dirichlet"
          corner_distance:
            value: 0.2284241980003501
            low: 0.1028960222936
            high: 0.4195054858022
            method: "Dirichlet"
          f1:
            value: 0.875
            low: 0.7565918898940476
            high: 0.9467306219048074
            method: "Clopper-Pearson"
          f2:
            value: 0.9271523178807947
            low: 0.7999288274952
            high: 0.9727962877151
            method: "Dirichlet"
          jaccard:
            value: 0.7777777777777778
            low: 0.6084823508426187
            high: 0.8988494696550872
            method: "Clopper-Pearson"
          mcc:
            value: 0.7497867698369114
            low: 0.5100661369915
            high: 0.884327620477
            method: "Dirichlet"
          kappa:
            value: 0.7348066298342542
            low: 0.4834411055546
            high: 0.8799498665574
            method: "Dirichlet"
          lr_pos:
            value: 4.275862068965517
            low: 2.244029822387833
            high: 10.094126517645174
            method: "melded"
          lr_neg:
            value: 0.04454022988505747
            low: 0.0011171055733159776
            high: 0.24326205134649595
            method: "melded"
          dor:
            value: 96.0
            low: 11.335182550614565
            high: 4755.208842185912
            method: "melded"
          tp:
            value: 28.0
            low: 19.55143999625
            high: 36.0238735589
            method: "Dirichlet"
          fp:
            value: 7.0
            low: 2.77084331356
            high: 13.43381675598
            method: "Dirichlet"
          fn:
            value: 1.0
            low: 0.02720444685509
            high: 5.429008756585
            method: "Dirichlet"
          tn:
            value: 24.0
            low: 15.92902616352
            high: 32.13848220984
            method: "Dirichlet"
          auc:
            value: 0.9755283648498332
            low: 0.8819008026670054
            high: 0.995322832388294
            method: "padded Wilson"
          auc_delong:
            value: 0.9755283648498332
            low: 0.9396396603411022
            high: 1.0
            method: "DeLong"
          average_precision:
            value: 0.9805111874077393
            low: 0.8238009841891826
            high: 0.9967056013150551
            method: "padded Wilson"
  confidence: 0.95
  warnings: [{code: "few-cases", facts: {positives: 29, few: 30}}]
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQO4ZdQIpN7o4raLkQzI+GBcDzdlDP0WKqa5/Y/s8QBYeWmWkWxzHVBVfQraaVMO/GW7d7e38laa+RSzouX5vrws=
