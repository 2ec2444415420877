// In each of these, `x` has been matched to the forest's schema.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "predict/answer.hpp"

namespace rforest {

Table predict(const Ballot &ballot, Answer answer, const Table &x, Call &call);

// One column a tree: the node at which each row ends.
Table apply(const Forest &forest, const Table &x, Call &call);

// For each tree, a column an output.
Table predict_each_tree(const Forest &forest, const Table &x, Call &call);

// One row an output. `y` is as the user gave it.
Table score(const Ballot &ballot, const Table &x, const Table &y, Call &call);

// For serving: row-major `cells` in the schema's terms, which are checked. Runs on the calling
// thread, and allocates only when that thread meets a larger job than before.
void predict_into(const Ballot &ballot, Answer answer, UnseenLevels unseen, const double *cells,
                  size_t n_rows, size_t n_columns, std::span<double> out);

}  // namespace rforest
