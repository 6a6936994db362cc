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
  created: "2027-01-04T13:23:27Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["838b97b9ca8c7806c689ca211977a59c7510600c03f70953b75db3af755f8cc5"]
request: "4ef39d49f0b5fe003708e18e2931e846fd509f9c212bce2e305c6a3e9185dd6e"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQG3ARIWEjYVzrJKv8XJvri962ASDy7CV+VtQgZQqnvTZujur7J/mhxQb5A5im2jFlPLotGojvmwGizAUOSyr0wY=
