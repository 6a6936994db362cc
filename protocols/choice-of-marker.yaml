# yaml-language-server: $schema=schema.json
# The best of several markers in one cohort. The folds repeat the whole choice, and so give an
# estimate to publish. Low values of hdl point to the positive class.
score_from: [glucose, bmi, 'hdl:lower']
maximize: youden
folds: 10
