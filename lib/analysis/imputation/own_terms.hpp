#pragma once

#include "data/schema.hpp"

namespace rforest {

// A copy of `x`, with its own columns and levels, whose gaps are taken from the last rows of
// `filled`. That has the columns and levels of `schema`, to which `x` can be matched. A column
// gains a level only if a fill needs it, and takes the schema's kind if it has nothing but gaps.
Table in_own_terms(const Table &x, const Schema &schema, const Table &filled, Call &call);

}  // namespace rforest
