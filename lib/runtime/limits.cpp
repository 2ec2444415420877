#include "runtime/limits.hpp"

namespace rforest {

void check_result_size(size_t n_rows, size_t n_columns, std::string_view advice) {
  if (n_columns == 0 || n_rows <= kResultLimit.most / n_columns) return;
  const double n_cells = static_cast<double>(n_rows) * static_cast<double>(n_columns);
  fail(Fault::LimitExceeded,
       "the result would have {} by {} cells and take {:.1f} GB, but the limit is {} {}; {}",
       n_rows, n_columns, n_cells * sizeof(double) / 1e9, kResultLimit.most, kResultLimit.what,
       advice);
}

}  // namespace rforest
