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
  created: "2027-01-04T12:58:47Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["a0ffd28580b32d7a31d64e340d2f72d6cb2f67f4ac2176086c261dec4128e30f"]
request: "a718e68246f6c07de0a23213e21dd654db9562bbc8d16663ace5b40aa1adaf6a"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQNJNhxznWCCOiQpNtxvMkGSZbw6szFDV81CfQeEJXX79QBJSd29Px3c+OVKuPkMiZdhSX2GlQrGhKjKeV7YOJAQ=
