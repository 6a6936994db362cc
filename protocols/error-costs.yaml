# yaml-language-server: $schema=schema.json
# The lowest expected cost, for any kind of score. Only the ratio of the costs moves the threshold.
minimize: cost
cost_fp: 1
cost_fn: 5
# Remove this if the selection data have the prevalence that you will meet in use.
prevalence: 0.1
