# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.1
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {given: 0.1}
heads: [{score: "score", label: "label"}]
options:
  accept: ["sensitivity >= 0.5"]
  confidence: 0.95
  interval: "clopper-pearson"
origin:
  created: "2027-01-04T12:29:40Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["b1432c7a8094a35491bbd15ae99724ec8f70c3e92fe6f3b04031c06e2592ed73"]
request: "69277fda9f51e8f0680287a0e9a4ac56c839eaa79ec6b4cd436fe98f5a9cc007"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgdiu5xqGxE4NSaBIsRD1SDT2hKeoxAdYhKWDRkaBLtjwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQNDFMczcAvJzTb/DjtTnzGc4XAqd3230ozCAvEZKLHiuJNuLqqkCRf0CO/YRck/hkMTWziW1RugbqaoHHYf5RA4=
