# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "gate"
needs: []
lock: "274c9b44b77c7457880685597896e48ded43732851a9913138d1e4dbc7636156"
passed: true
ruling:
  status: "gated"
  reason: "gate"
  facts: {earlier: 0, blocked: 0}
  look: 1
  confidence: 0.975
origin:
  created: "2027-01-04T12:29:41Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["274c9b44b77c7457880685597896e48ded43732851a9913138d1e4dbc7636156"]
request: "b8b3e71c39bf8e40d043d1aba8192fbb5a364437e054ebd55aeb416329b38ff3"
data:
- path: "gate.csv"
  sha256: ""
  content: "c88794a44c4332522a187f1c819c8a58530a36da555110d5e31cf57e8c57ef8e"
  views: [{score: "score", label: "label", tally: "", label_order: "", positives: 0, negatives: 0, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 0
  subjects: 0
  ids: "5580c421743c4c08503dfb4c85517d75d46f456c9fb46dc44eebee20f0e6cd7c"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgdiu5xqGxE4NSaBIsRD1SDT2hKeoxAdYhKWDRkaBLtjwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQBQhttlaJqJxFAgdYKI5GPC7Q1XwS6lYZijEuN+thaRI0e8xXbqrPZIp0ZAeV526Psb4ZmSoiYalnmw4zk24gwI=
