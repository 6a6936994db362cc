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
  created: "2027-01-04T13:23:27Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["8e80b9c081cf60c5306cfb86e4ab0ce6a92dd795d67fbaa2d51ef343e1370770"]
request: "69277fda9f51e8f0680287a0e9a4ac56c839eaa79ec6b4cd436fe98f5a9cc007"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQOSwQW1WhvCu22Z1JUtc96OUZGruiRopp6ffInf1Vd0/EH2vy6UKFdqIt7AMTRCV0/SOkcbevYgesoxJ1JBYAQA=
