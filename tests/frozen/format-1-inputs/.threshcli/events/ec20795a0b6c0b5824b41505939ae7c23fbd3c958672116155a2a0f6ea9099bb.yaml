# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 0.25
comparator: ">="
direction: "higher"
tie_rule: "fewest-positives"
tie_steps: "drop tied thresholds that another dominates, then take the strictest"
rule:
  objective: "a cutoff given from outside"
  costs: null
  constraints: []
procedure:
  maximize: null
  minimize: null
  threshold: 0.25
  bayes: false
  require: []
  guarantee: null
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
  accept:
  - "sensitivity >= 0.5"
  accept_on: "bound"
  confidence: 0.95
  interval: null
  model_id: []
  title: null
  rationale: null
  population: null
models: []
seals: []
training: null
data: null
overlaps: []
request: "e55e0aceeb54c9a72924e97f514ea8322294cecb925899c2cef5ce968e1294be"
origin:
  created: "2027-01-04T11:40:19Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "cd2e90b6b57d52f9d2e622d12efdf8927ca8c93c778dd19dbd904147d5f0bc3b"
  throwaway: false
selection:
  threshold: 0.25
  comparator: ">="
  counts: null
  metrics: {}
  objective: null
  tied: []
  tied_count: 0
  guaranteed: []
  stability: null
  cross_validation: null
  warnings: []
  histogram: null
  profile: null
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAgd/433is1f1udytaK8aZpoIjDVyhiAd4XaikQoTPnEtYAAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQNO4U9fQZZuJYpILuF3RPBSTkJuU9Rw4tJNiU4d/KJG5uBO61/+EORHBZhsRaO8pSqYpOyLdzF4TwBpus7CDSgo=
