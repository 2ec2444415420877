#pragma once

#include <span>

#include "predict/answer.hpp"
#include "train/left_out.hpp"

namespace rforest {

// Gives a newly grown forest its out-of-bag results, unless no row was left out.
void add_out_of_bag(Forest &forest, const TrainingSet &set, std::span<const LeftOut> bags,
                    Call &call);

// The answer for each training row, from the trees that left it out. `x` and `y` are as the user
// gave them.
Table predict_out_of_bag(const Ballot &ballot, Answer answer, const Table &x, const Table *y,
                         Call &call);

}  // namespace rforest
