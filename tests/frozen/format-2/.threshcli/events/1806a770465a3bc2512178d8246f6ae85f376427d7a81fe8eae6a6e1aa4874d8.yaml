# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.9
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {given: 0.9}
heads: [{score: "score", label: "label"}]
options: {confidence: 0.95, interval: "clopper-pearson", looks: [30, 60]}
origin:
  created: "2027-01-04T12:29:38Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["3233409b7399776d6e5df01c36a39f1d6ffbe5b3b5aa05f5b56852664e01434a"]
request: "a72683f9b646674979fc258d980e4b287a9cea899708cb1c2609750e2a328632"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgdiu5xqGxE4NSaBIsRD1SDT2hKeoxAdYhKWDRkaBLtjwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQMpVrk3nbJj0uGdo3f8tzjjUsG/vX8KkIbzonqMCo1Ntcq6KTE1SbAw2CWzjMBQrdcZF0dfskkQlKPeRlCnOdAQ=
