# Sparse matrices of the Matrix package, which are never made dense.

is_sparse <- function(x) {
  isS4(x) && methods::is(x, "sparseMatrix")
}

sparse_as_table <- function(x) {
  by_row <- methods::is(x, "RsparseMatrix")
  # Symmetric, triangular, pattern and triplet matrices leave cells implied.
  x <- methods::as(methods::as(x, "dMatrix"), "generalMatrix")
  if (!by_row) x <- methods::as(x, "CsparseMatrix")
  methods::validObject(x)
  .Call(C_table_from_sparse, dim(x), colnames(x), by_row, x@p, if (by_row) x@j else x@i, x@x)
}

refuse_sparse <- function(x, reason) {
  if (is_sparse(x)) refuse("a sparse matrix %s", reason)
}
