# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "gate"
needs: []
lock: "a4e266bbb48bf53837936b49230bcf5ac18071152a566f768b7f1e5ecd20d5c4"
passed: false
ruling:
  status: "gated"
  reason: "gate"
  facts: {earlier: 1, blocked: 0}
  look: 2
  confidence: 0.9833333333333333
origin:
  created: "2027-01-04T12:58:54Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["a4e266bbb48bf53837936b49230bcf5ac18071152a566f768b7f1e5ecd20d5c4"]
request: "8fcac6abd922f0b68781d312024ac77a7afd328992abe55c0a9dbf9696379c3b"
data:
- path: "gate.csv"
  sha256: ""
  content: "c88794a44c4332522a187f1c819c8a58530a36da555110d5e31cf57e8c57ef8e"
  views: [{score: "score", label: "label", tally: "", label_order: "", positives: 0, negatives: 0, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 0
  subjects: 0
  ids: "5580c421743c4c08503dfb4c85517d75d46f456c9fb46dc44eebee20f0e6cd7c"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQPqbI9dcuEI2Eei4gZE7gVr2PcmOyFcSUk+pw5i+1+6bmiQgnIRrgUNqRa3XQtstzS7r7jntbbkJb24aXci8DgY=
