# Otherwise callr hides the ends of forked workers from R, which waits for them when it exits.
Sys.setenv(PROCESSX_NOTIFY_OLD_SIGCHLD = "true")

library(testthat)
library(rforest)

test_check("rforest")
