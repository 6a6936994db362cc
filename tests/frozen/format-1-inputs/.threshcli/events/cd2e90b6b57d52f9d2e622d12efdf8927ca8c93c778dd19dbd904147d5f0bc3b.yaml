# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "select"
request: "8d7178a72571aa9b91bf8fa04106d4e7cea95bd607e1d8109a869d927c6a42dc"
rule:
  objective: "maximize sensitivity"
  costs: null
  constraints:
  - "specificity >= 0.999"
procedure:
  maximize: "sensitivity"
  minimize: null
  threshold: null
  bayes: false
  require:
  - "specificity >= 0.999"
  guarantee: 0.95
  cost_fp: null
  cost_fn: null
  prevalence: null
  direction: "higher"
  strict: false
  tie: "fewest-positives"
  candidates: []
  step: null
  midpoint: false
  method: "empirical"
  resamples: null
  seed: 0
  score: "score"
  label: "label"
  positive: null
  positive_if: null
  id: null
  no_id: false
  count: null
  by: []
  fold: null
  time: null
  missing: "refuse"
  probability: false
  accept: []
  accept_on: "bound"
  confidence: 0.95
  interval: null
  model_id: []
  title: null
  rationale: null
  population: null
data:
  identity:
    path: "waiting-selection.csv"
    sha256: "8183a5526dc0c303a6376a891b3ff5470fcf5652f208a75ab5f8d16de1c8bc1c"
    content: "e633e8d7ce7aaf2c7568c55df887195b4036e2b671f72cc4c5e635f75510e3c5"
    scores: "8fd813114ed9f0a6c0b2f4acafb6988a810ba9781a552b0145e5eb4e899d98f4"
    ids: "440b4b1c49a14e9818ab5badd32e4354048ccfd44819aafd53e09dd5f5931227"
    label_order: "39977e4c3026ca62b1b3f556c9ae4334396acdd539d78b5efc983e4f1a0802d5"
    label_column: "label"
    positives: 33
    negatives: 37
  reading: {score: "score", label: "label", id: "id"}
  format: {}
  rows: 70
  subjects: 70
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 0, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
origin:
  created: "2027-01-04T11:40:19Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "7f6b25b8f966a113b06bf5ef803608aaab62b65942cf8c541caa838dbc002e0d"
  throwaway: false
selection: null
infeasible:
- "Guaranteeing specificity >= 0.999 needs at least 2,995 negatives; the data allow 37."
- "Collect more, or lower the constraint or --guarantee."
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQDxqnyylo1fh4h2JXcv0Z9HieP68LxiZAVEmqQikIxFxCmmjRRIptGKfXzuY6Sq6jB3yPjUQg9shjZ122uSSfgE=
