#pragma once

#include <cstdint>
#include <vector>

#include "predict/ballot.hpp"

namespace rforest {

// What to make of a row's tally.
enum class Answer : uint8_t { Values, Probabilities, LogProbabilities, Margins };

// Throws if the forest cannot give such an answer.
size_t answer_size(const Outputs &outputs, Answer answer);
std::vector<Field> answer_fields(const Outputs &outputs, Answer answer);

// Turns `n_rows` tallies into as many answers.
void write_answers(const Ballot &ballot, Answer answer, const double *tallies, size_t n_rows,
                   double *out);

}  // namespace rforest
