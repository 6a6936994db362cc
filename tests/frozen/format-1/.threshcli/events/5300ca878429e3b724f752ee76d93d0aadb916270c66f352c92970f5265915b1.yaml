# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "select"
request: "571d63c2c1105fc29e2d09ad7b7a55ad378aa4ec938192f05d7d65350e312343"
rule:
  objective: "maximize tp"
  costs: null
  constraints:
  - "ppv >= 0.99"
procedure:
  maximize: "tp"
  minimize: null
  threshold: null
  bayes: false
  require:
  - "ppv >= 0.99"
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
  missing: "drop"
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
    path: "validation.csv"
    sha256: "91f278e5e9fa80f807d5fcdb4aa7685822f1498e034b3d8aebbedb4a73d02a25"
    content: "270ce588d6ef10250a099193304d3099e32f753c865972f1c93545988e325a3c"
    scores: "1e5d98ccbecd4d53c4f552c28d11a98411f3dad333b155f10fd1c17e06fe9db0"
    ids: "234097b701475fe5dee385817d4939ad96488642b1fd2d46f6dd976e7c1e412c"
    label_order: "cf24dc5c1be68eda73fca228d91ef2c8de92433d67b4b570d49087aeb84e3bdf"
    label_column: "label"
    positives: 27
    negatives: 53
  reading: {score: "score", label: "label", id: "id", drop_missing: true}
  format: {}
  rows: 80
  subjects: 80
  repeated: false
  labels:
  - "0"
  - "1"
  excluded: {positives: 1, negatives: 0, unlabelled: 0}
  period: null
  stamped: false
overlaps: []
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "fcd66ca71e8eddf47eb9086e4c432577efbe1eea34243893663dacd22f2581b2"
  throwaway: false
selection: null
infeasible:
- "Guaranteeing ppv >= 0.99 needs at least 597 flagged subjects; the data allow 80."
- "Collect more, or lower the constraint or --guarantee."
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQFBCt02IJynXyO/LVs++azC+OfdJTje64kiIQZZLLKQS5NeBU7usyce6a7SRvn9Z1lCa5zzsQVMzRow0BIXQFQc=
