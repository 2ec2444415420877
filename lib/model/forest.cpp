#include "model/forest.hpp"

#include "runtime/error.hpp"

namespace rforest {

const OutOfBag &Forest::out_of_bag_results() const {
  if (out_of_bag) return *out_of_bag;
  reject("the model has no out-of-bag figures, because {}",
         params.oob_score ? "no tree left a row out; fit with bootstrap=true or a lower max_samples"
                          : "it was merged, or fitted with oob_score=false; they can be computed "
                            "from the training rows");
}

}  // namespace rforest
