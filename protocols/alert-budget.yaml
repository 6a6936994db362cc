# yaml-language-server: $schema=schema.json
# Catch the most cases while flagging at most 5% of subjects, with 90% certainty.
maximize: sensitivity
require: flag_rate <= 0.05
guarantee: 0.9
