# yaml-language-server: $schema=schema.json
# Catch the most cases while flagging at most 5% of subjects, with a 10% risk of flagging more.
maximize: sensitivity
require: flag_rate <= 0.05
guarantee: 0.9
