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
  created: "2027-01-04T13:23:26Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["82fcaf5e0708c8ec66f1451e5c9374e08487b762e47eea5073828f9409053416"]
request: "a72683f9b646674979fc258d980e4b287a9cea899708cb1c2609750e2a328632"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQPHHs5qi74RXBSSfR6peqbpQk4ZHm04pyR2pwNj1A56cbK+u+eLtrVsX57ZRRSrhW/ut+q8+zwvztvQX2IrV9wQ=
