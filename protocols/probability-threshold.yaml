# yaml-language-server: $schema=schema.json
# For calibrated probabilities the costs alone give the threshold: here 1 / (1 + 4) = 0.2.
# Selection data are optional; with them, threshcli checks the calibration first.
bayes: true
cost_fp: 1
cost_fn: 4
