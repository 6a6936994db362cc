# Signed by threshcli. Any edit makes this file invalid.
format: 1
kind: "lock"
threshold: 0.5
comparator: ">"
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
  threshold: 0.5
  bayes: false
  require: []
  guarantee: null
  cost_fp: null
  cost_fn: null
  prevalence: null
  direction: "higher"
  strict: true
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
models: []
seals: []
training: null
data: null
overlaps: []
request: "0924ea3b12659104226bd00c7b4e8d45e6463ffcb65b8b81c193212d2c3c0de7"
origin:
  created: "2027-01-02T17:34:38Z"
  signer: "maintainers"
  version: "0.1.0"
  parents:
  - "6f337379a403470526d0db1226626613be9b06e761a83767f4b25acea749ecc4"
  throwaway: false
selection:
  threshold: 0.5
  comparator: ">"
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
# sshsig: U1NIU0lHAAAAAQAAADMAAAALc3NoLWVkMjU1MTkAAAAghoMTroKjWUcqVgLRAEXyDO3SCePHyL2cL7o5muHQY80AAAAJdGhyZXNoY2xpAAAAAAAAAAZzaGE1MTIAAABTAAAAC3NzaC1lZDI1NTE5AAAAQKgHtogfDZE9FubboFa5EguGa3U6/xExI3WvIVTS4gN3+JSQolEE39IfEf635Ah1MqX8qx1BhfH4sa7Wp1vwRwk=
