library(testthat)
library(rforest)

test_check("rforest")
