#include "predict/answer.hpp"

#include <algorithm>
#include <span>

#include "runtime/error.hpp"
#include "runtime/log.hpp"

namespace rforest {
namespace {

void write_answer(const Ballot &ballot, Answer answer, const double *tally, std::span<double> out) {
  const Outputs &outputs = ballot.forest().outputs;
  for (size_t i = 0; i < out.size(); ++i) {
    out[i] = answer == Answer::Values ? ballot.cell(tally, i) : ballot.share(tally, i);
  }
  if (answer == Answer::LogProbabilities) {
    std::ranges::transform(out, out.begin(), portable_log);
  } else if (answer == Answer::Margins) {
    for (size_t o = 0; o < outputs.size(); ++o) {
      const auto shares = out.subspan(outputs.first_share(o), outputs[o].n_classes());
      const auto [best, second] = top_two(shares);
      for (double &share : shares) share -= share == best ? second : best;
    }
  }
}

}  // namespace

size_t answer_size(const Outputs &outputs, Answer answer) {
  if (answer == Answer::Values) return outputs.size();
  if (!outputs.has_classes()) reject("a regression forest has no class shares; ask for its values");
  return outputs.n_shares();
}

std::vector<Field> answer_fields(const Outputs &outputs, Answer answer) {
  answer_size(outputs, answer);
  return answer == Answer::Values ? outputs.fields() : outputs.share_fields();
}

void write_answers(const Ballot &ballot, Answer answer, const double *tallies, size_t n_rows,
                   double *out) {
  const size_t size = answer_size(ballot.forest().outputs, answer);
  for (size_t row = 0; row < n_rows; ++row) {
    write_answer(ballot, answer, tallies + row * ballot.tally_size(), {out + row * size, size});
  }
}

}  // namespace rforest
