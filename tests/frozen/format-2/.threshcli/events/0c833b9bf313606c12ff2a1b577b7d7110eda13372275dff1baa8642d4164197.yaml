# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "gate"
needs: []
lock: "02bd52904bcf9a91123321960ebc144824b213ee574e67b8ff324ef378de7002"
passed: true
ruling:
  status: "gated"
  reason: "gate"
  facts: {earlier: 0, blocked: 0}
  look: 1
  confidence: 0.975
origin:
  created: "2027-01-04T12:58:53Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["02bd52904bcf9a91123321960ebc144824b213ee574e67b8ff324ef378de7002"]
request: "384a532e98d9cf2159146d4ab6cf868687219b3c1ebe6d027b3d52e7bb888507"
data:
- path: "gate.csv"
  sha256: ""
  content: "c88794a44c4332522a187f1c819c8a58530a36da555110d5e31cf57e8c57ef8e"
  views: [{score: "score", label: "label", tally: "", label_order: "", positives: 0, negatives: 0, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 0
  subjects: 0
  ids: "5580c421743c4c08503dfb4c85517d75d46f456c9fb46dc44eebee20f0e6cd7c"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQH0IJkuiUsVyn4/oHefpyZo1G6I1b364RT9Bd6WlNjJU7JPIbpyU+Yb6+0ijBaNfgRPDx5mzvwuUAbmReJ+NLAA=
