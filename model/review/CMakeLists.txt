labgate_library(review PUBLIC labgate_checks)
