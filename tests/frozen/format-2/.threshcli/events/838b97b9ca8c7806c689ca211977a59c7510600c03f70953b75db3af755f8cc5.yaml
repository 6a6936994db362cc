# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "gate"
needs: []
lock: "d75c9cfa64bc75552ca6f502d08d21736bb10aaa7875fed8c28f7c8590f46564"
passed: true
ruling:
  status: "gated"
  reason: "gate"
  facts: {earlier: 0, blocked: 0}
  look: 1
  confidence: 0.975
origin:
  created: "2027-01-04T13:23:27Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["d75c9cfa64bc75552ca6f502d08d21736bb10aaa7875fed8c28f7c8590f46564"]
request: "e0e4538d15ba7b3b1810f27c42dc8829a09fe309d6a94dd39f22d9d5fd0937cb"
data:
- path: "gate.csv"
  sha256: ""
  content: "c88794a44c4332522a187f1c819c8a58530a36da555110d5e31cf57e8c57ef8e"
  views: [{score: "score", label: "label", tally: "", label_order: "", positives: 0, negatives: 0}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 0
  subjects: 0
  ids: "5580c421743c4c08503dfb4c85517d75d46f456c9fb46dc44eebee20f0e6cd7c"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQAs5wXnHjvLo4GJXnjMA/mcNQbG8CGWmWmxXyd+Tn6G8Q9r19QyZQN5oQ5f7p0WosYRfKxFZL+IH6mpVUSjZaww=
