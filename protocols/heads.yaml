# yaml-language-server: $schema=schema.json
# A cutoff for each output of one model. A mark with no scope applies to every head.
heads: [toxic, spam]
score: p_{head}
label: '{head}'
maximize: f1
accept:
  - precision >= 0.6
  - toxic.recall >= 0.7
