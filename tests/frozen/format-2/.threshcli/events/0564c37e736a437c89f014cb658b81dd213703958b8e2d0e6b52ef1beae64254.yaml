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
  created: "2027-01-04T13:23:30Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["1a23ae4bedde783734cb170bd78c12e289e2bd40bb25cd16434cc44faecc4f84"]
request: "777916bcc0e75fb3a87b27ad6ecb7c93390833d25206211daafaaaaf9720fcba"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQIRSu97SYk2fQGg9kKOhLs7wHDBhA8QPfOMSehYTPauS0vMs7x+fDLDm0CJ4uAxkPMj7c4lRuHgcovQ0+gLTugU=
