# yaml-language-server: $schema=schema.json
# A review costs 20, and a missed fraud costs its own amount.
minimize: cost
cost_fp: 20
cost_fn: amount
