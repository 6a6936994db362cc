# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.3
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {given: 0.3}
heads: [{score: "score", label: "label"}]
options: {confidence: 0.95, interval: "clopper-pearson"}
origin:
  created: "2027-01-04T13:23:31Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["6cb31c432b716d8d738b12dd5b68c1e2bf753591c0f23adfdede18e4a1747505"]
request: "d92bab11f969ad3d3276d5d82248184d09141c9748e5b7a7e26eae7bd739a539"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQJncfIwbb7DSmJ0J7hpcX3bR94fDDj/+HR40WjNKuhuxqGUn3IHxhfvn0FmrR5k/DBvZz0iWqclZtniKJyxzowE=
