# yaml-language-server: $schema=schema.json
# An anomaly detector with no anomalies to learn from: flag as much as 5% of false alarms allow.
maximize: flag_rate
require: fpr <= 0.05
guarantee: 0.95
