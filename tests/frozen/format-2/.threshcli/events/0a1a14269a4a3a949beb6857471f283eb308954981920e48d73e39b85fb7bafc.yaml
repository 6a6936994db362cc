# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
direction: "higher"
tie_rule: "fewest-positives"
rule: {rule_out: 0.0, rule_in: 2.0}
heads:
- score: "score"
  label: "label"
  cutoffs:
  - {role: "rule_out", comparator: ">=", threshold: 0.0}
  - {role: "rule_in", comparator: ">=", threshold: 2.0}
options: {confidence: 0.95, interval: "clopper-pearson"}
origin:
  created: "2027-01-04T13:23:25Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["2e76737321173e82e6420d09d71fb98db6f7f92c86df529cfa7d7a99f41b6a2f"]
request: "a718e68246f6c07de0a23213e21dd654db9562bbc8d16663ace5b40aa1adaf6a"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQBjXjInJ8YkXLaTuPC/qPMy1OUbAm/c4FESA9sFnZpaautP+580RI9uMRpP+iNNDB2D7CbG9m2SWFcJvqLTPUwE=
