# yaml-language-server: $schema=schema.json
# Where false accepts and false rejects are equally frequent, as in biometrics.
minimize: abs(fpr - fnr)
midpoint: true
# For a distance rather than a similarity, use lower.
direction: higher
