# pROC's best threshold, with a bootstrap interval if RESAMPLES is above 0.
# Usage: script.R FILE RESAMPLES
suppressMessages({
  library(data.table)
  library(pROC)
})
arguments <- commandArgs(trailingOnly = TRUE)
data <- fread(arguments[1], select = c("score", "label"))
curve <- roc(data$label, data$score, levels = c(0, 1), direction = "<")
print(coords(curve, "best", ret = "threshold"))
resamples <- as.integer(arguments[2])
if (resamples > 0) {
  print(ci.coords(curve, "best", ret = "threshold", boot.n = resamples, best.policy = "random"))
}
