# Signed by threshcli. Any edit makes this file invalid.
format: 2
kind: "select"
needs: []
direction: "higher"
tie_rule: "fewest-positives"
rule:
  objective: "maximize tp"
  constraints: ["specificity >= 0.999"]
  guarantee: 0.95
options: {confidence: 0.95, interval: "clopper-pearson"}
origin:
  created: "2027-01-04T13:23:22Z"
  signer: "maintainers"
  version: "0.2.0"
  parents: []
request: "02deab4cfeb76c98f8a8f57b36e730319e6cac6dba0fbcd86b4e4dc44a80545b"
data:
- path: "selection.csv"
  sha256: "2d0d522b0057cd0889184320c45eea62cc64b07be7df363d2edd3c6a37849b0e"
  content: "2a39462488c72db8a1f88945fa277cdce17965dba0bdf646aea29ee4cdf4736b"
  views: [{score: "score", label: "label", tally: "ba8712292367a31c874f5a7e5a241f3406b4ca4828fae88a3ac2d7b5539e470c", label_order: "1c5e3658efe38f4112e538d4dbeba0d9dae04d48942f545947f55781f43459d1", positives: 30, negatives: 30, positive_labels: ["1"], negative_labels: ["0"]}]
  reading: {pairs: [{score: "score", label: "label"}], id: "id"}
  rows: 60
  subjects: 60
  ids: "8cfe531497329958517213153949e46ea99e16617e944487f47ab5c01bb3a152"
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgxOiQb4VlGb7R0Lfh/4yy2eGC7mwYJgxMc4AM51nbKG8AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQJFgmbzISBInkkzq0alw8f4fWUimEEFE4W64tFjylQwR+r/KT+TWKZfuYE+XSFMKALagwcBKx+0P8f8UrsK8jg4=
