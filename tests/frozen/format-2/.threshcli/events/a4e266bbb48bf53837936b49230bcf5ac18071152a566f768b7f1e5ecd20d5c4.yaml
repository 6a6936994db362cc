# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 2.9
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {given: 2.9}
heads: [{score: "score", label: "label"}]
options:
  accept: ["sensitivity >= 0.5"]
  confidence: 0.95
  interval: "clopper-pearson"
origin:
  created: "2027-01-04T12:58:53Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["0c833b9bf313606c12ff2a1b577b7d7110eda13372275dff1baa8642d4164197"]
request: "4ef39d49f0b5fe003708e18e2931e846fd509f9c212bce2e305c6a3e9185dd6e"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQG72kt6dpOEh8jNsMRjJuv3PO2e1V74lqGh/pM4qJokU4fzoazZ6qwCj6f1R6+NvulOBRbb7KrIOtp8wQ9r4cgM=
