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
  created: "2027-01-04T12:58:52Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["bfd89da18370d0c930e12102611d303ff6bc0fd9df7c0a6f59d683caeff02ede"]
request: "69277fda9f51e8f0680287a0e9a4ac56c839eaa79ec6b4cd436fe98f5a9cc007"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQKMTa64paZ03/L+EteMeKxS69pSlN1Z9q9auFZQocdV5WvJ0HUFQXIkddkRQryfXyc6HgOiTruHFvh+bfxziiwU=
