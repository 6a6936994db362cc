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
  created: "2027-01-04T12:29:41Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["6b669c6e9873be39a0d91a8390854c09395c96d9ebe028f87fde6bd603212438"]
request: "777916bcc0e75fb3a87b27ad6ecb7c93390833d25206211daafaaaaf9720fcba"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgdiu5xqGxE4NSaBIsRD1SDT2hKeoxAdYhKWDRkaBLtjwAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQBLfh4AA2CmA1di++jnAA8l7fxUMZu/iY99boSZn8f24SuIwKi3r94qoo4/wAsVnL+tb1JgSpvSTTUE1eS4wAAw=
