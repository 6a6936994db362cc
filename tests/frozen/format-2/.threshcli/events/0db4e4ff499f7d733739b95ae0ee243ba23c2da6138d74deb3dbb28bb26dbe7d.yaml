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
  created: "2027-01-04T12:29:43Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["75b357b7becde5101cf2c8096c69d391a29be49fff66a5ea320a38f8641c04a2"]
request: "d92bab11f969ad3d3276d5d82248184d09141c9748e5b7a7e26eae7bd739a539"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgdiu5xqGxE4NSaBIsRD1SDT2hKeoxAdYhKWDRkaBLtjwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQAhIekWp7D5Z/4nrBjZ3qpTC8Gl9L1YxBdgvsy/Au4rDzKAapmRbWLTg5jqP2jlCNps8IiJmOb9rRrrnzdQeTAw=
