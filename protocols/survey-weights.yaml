# yaml-language-server: $schema=schema.json
# Rows that stand for unequal shares of the population, as when negatives were down-sampled.
weight: weight
maximize: f1
accept: sensitivity >= 0.5
