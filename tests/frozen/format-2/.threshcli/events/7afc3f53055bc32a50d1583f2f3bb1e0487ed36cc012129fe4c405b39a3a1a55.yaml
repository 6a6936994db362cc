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
  created: "2027-01-04T12:29:37Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["f05e01ca604895c5ebc86d7166996fa9ca2088f07dfe84ffa02c5aa2f7a741a3"]
request: "a718e68246f6c07de0a23213e21dd654db9562bbc8d16663ace5b40aa1adaf6a"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgdiu5xqGxE4NSaBIsRD1SDT2hKeoxAdYhKWDRkaBLtjwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQI+zun3vQlxQWMvZcTwtlkCXRdKsbCnJHEH2SwzPcFE3J8HaLu7vmadQBjXUIw5vf1xnjA0SQnv+A/55ZM1VkQw=
