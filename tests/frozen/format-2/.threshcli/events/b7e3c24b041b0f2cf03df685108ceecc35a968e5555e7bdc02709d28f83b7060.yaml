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
  created: "2027-01-04T12:58:50Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: ["3c0c2d33e9c748f6153d320c1fb7103af1bcc657c33b1465780fc52613259f63"]
request: "a72683f9b646674979fc258d980e4b287a9cea899708cb1c2609750e2a328632"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgD7dEtEBYzt0TUPsn2fdwX1vjmeD8CwVhCQm+rOVaoygAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQCDQVsRaOPuFkt/oLYSxo8Ka89GBUuCe4203sZ+N+/Wx3lcRRz03hgrCTUAFg6RW7WgN76/u1G81bYw0RYPJgQI=
