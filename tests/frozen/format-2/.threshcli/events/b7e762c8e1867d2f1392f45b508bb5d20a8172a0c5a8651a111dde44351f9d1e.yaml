# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "lock"
needs: []
threshold: 0.2
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
rule: {given: 0.2}
heads: [{score: "score", label: "label"}]
options: {confidence: 0.95, interval: "clopper-pearson"}
origin:
  created: "2027-01-04T12:59:01Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["d753a610ebb6cdf51a451884d0be75c19ed8007a66f530f2d823395f210246fc"]
request: "777916bcc0e75fb3a87b27ad6ecb7c93390833d25206211daafaaaaf9720fcba"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQGcvgPM6QlvzJ9Umejatyeh5MXxb4VpCcXSKleGwXcG86ab7E8fb3+y+dIoGlEosyACZhyaZE+sDPPBB63inXQs=
