# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "gate"
needs: []
lock: "0a6c283345353bce8525f6993693c5dad4d73dde3731b82594004935d45e3724"
passed: false
ruling:
  status: "gated"
  reason: "gate"
  facts: {earlier: 1, blocked: 0}
  look: 2
  confidence: 0.9833333333333333
origin:
  created: "2027-01-04T13:23:28Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["0a6c283345353bce8525f6993693c5dad4d73dde3731b82594004935d45e3724"]
request: "73ba91212c5671135aac6a0be0a3ecbc2e5754c6740c28d04ce9c07a16ef0feb"
data:
- path: "gate.csv"
  sha256: ""
  content: "c88794a44c4332522a187f1c819c8a58530a36da555110d5e31cf57e8c57ef8e"
  views: [{score: "score", label: "label", tally: "", label_order: "", positives: 0, negatives: 0}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 0
  subjects: 0
  ids: "5580c421743c4c08503dfb4c85517d75d46f456c9fb46dc44eebee20f0e6cd7c"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQOL54yfEjJJdFDu9D8SdB0ZN+Ydu/MWFHQZswSjnRw3S7H0zu63Co1yJu4Vn/ZqqgKqgKAtIvrjxL6cCfWzfZwI=
