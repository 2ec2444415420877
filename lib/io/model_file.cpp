#include "io/model_file.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "io/envelope.hpp"
#include "io/tree_record.hpp"
#include "params/param_table.hpp"
#include "predict/ballot.hpp"
#include "runtime/error.hpp"
#include "runtime/labels.hpp"

namespace rforest {
namespace {

std::string read_label(Reader &in) {
  const std::string label = in.text();
  expect(label.find('\0') == std::string::npos, "a name holds a NUL");
  return checked_utf8(label, "the name");
}

void write_params(Writer &out, const Params &params) {
  const auto is_saved = [](const ParamSpec &spec) { return spec.scope != Scope::Host; };
  out.text(task_name(params.task));
  out.word(static_cast<uint64_t>(std::ranges::count_if(param_table(), is_saved)));
  for (const ParamSpec &spec : param_table()) {
    if (!is_saved(spec)) continue;
    out.text(spec.name);
    out.text(spec.print(params));
  }
}

Params read_params(Reader &in) {
  Params params(parse_task(read_label(in)));
  for (size_t n_left = in.count(); n_left > 0; --n_left) {
    const std::string name = read_label(in);
    expect(find_param(name).scope != Scope::Host, "it sets a parameter of the host");
    set_param(params, name, read_label(in));
  }
  expect(params.random_state.has_value(), "it has no seed");
  return params;
}

void write_field(Writer &out, const Field &field) {
  out.text(field.name);
  out.word(static_cast<uint64_t>(field.kind));
  out.word(field.levels().size());
  for (const std::string &level : field.levels()) out.text(level);
}

Field read_field(Reader &in) {
  Field field{read_label(in)};
  const uint64_t kind = in.word();
  expect(kind >= 1 && kind <= 3, "a column has an unknown kind");
  field.kind = static_cast<Kind>(kind);
  Levels levels(in.count());
  for (std::string &level : levels) level = read_label(in);
  expect(field.has_levels() || levels.empty(), "a numeric column has levels");
  if (field.has_levels()) field.shared_levels = std::make_shared<const Levels>(std::move(levels));
  return field;
}

void write_schema(Writer &out, const Schema &schema) {
  out.word(schema.size());
  for (size_t j = 0; j < schema.size(); ++j) {
    const auto &[field, level_rows] = schema.feature(j);
    write_field(out, field);
    out.numbers(std::vector<double>(level_rows.begin(), level_rows.end()));
  }
}

Schema read_schema(Reader &in) {
  std::vector<Feature> features(in.count());
  expect(!features.empty(), "it has no features");
  for (auto &[field, level_rows] : features) {
    field = read_field(in);
    for (const double count : in.numbers(field.levels().size())) {
      level_rows.push_back(index_below(count, UINT32_MAX, "a level's count is out of range"));
    }
  }
  return Schema(std::move(features));
}

void write_outputs(Writer &out, const Outputs &outputs) {
  out.word(outputs.size());
  for (size_t o = 0; o < outputs.size(); ++o) {
    const Output &output = outputs[o];
    write_field(out, output.field);
    out.numbers(outputs.has_classes() ? output.labels : std::vector{output.least, output.greatest});
  }
}

Output read_output(Reader &in, bool has_classes) {
  Output output{read_field(in)};
  const std::vector<double> numbers = has_classes ? in.numbers() : in.numbers(2);
  expect(std::ranges::all_of(numbers, [](double y) { return std::isfinite(y); }) &&
             std::ranges::is_sorted(numbers) && numbers.empty() == output.field.has_levels(),
         "an output's values are out of order");
  if (has_classes) {
    output.labels = numbers;
    expect(output.n_classes() > 0, "an output has no classes");
  } else {
    output.least = numbers[0];
    output.greatest = numbers[1];
  }
  return output;
}

Outputs read_outputs(Reader &in, bool has_classes) {
  std::vector<Output> outputs;
  for (size_t n_left = in.count(); n_left > 0; --n_left)
    outputs.push_back(read_output(in, has_classes));
  expect(!outputs.empty(), "it has no outputs");
  return {has_classes, std::move(outputs)};
}

void write_tail(Writer &out, const Tail &tail) {
  out.numbers(std::array{tail.n_rows});
  out.numbers(tail.scores);
  out.numbers(tail.rows_above);
}

Tail read_tail(Reader &in) {
  Tail tail{in.numbers(1).front(), in.numbers()};
  tail.rows_above = in.numbers(tail.scores.size());
  const auto is_count = [](double count) { return count >= 0 && std::isfinite(count); };
  expect(is_count(tail.n_rows) && std::ranges::all_of(tail.rows_above, is_count) &&
             std::ranges::is_sorted(tail.rows_above) &&
             std::ranges::none_of(tail.scores, [](double score) { return std::isnan(score); }) &&
             std::ranges::is_sorted(tail.scores, std::greater()),
         "a calibration is out of order");
  return tail;
}

void write_calibration(Writer &out, const Calibration &calibration) {
  write_tail(out, calibration.high);
  write_tail(out, calibration.low);
  out.numbers(std::array{calibration.least_scale});
}

Calibration read_calibration(Reader &in) {
  Calibration calibration{read_tail(in), read_tail(in), in.numbers(1).front()};
  expect(calibration.least_scale >= 0 && std::isfinite(calibration.least_scale),
         "a calibration's scale is out of range");
  return calibration;
}

void write_out_of_bag(Writer &out, const OutOfBag &results) {
  for (const auto &[figures, confusion, curve, calibration] : results.outputs) {
    std::vector<double> numbers;
    for (const FigureSpec &spec : kFigures) numbers.push_back(figures.*spec.value);
    out.numbers(numbers);
    numbers.clear();
    for (const auto &[actual, predicted, weight] : confusion) {
      numbers.insert(numbers.end(),
                     {static_cast<double>(actual), static_cast<double>(predicted), weight});
    }
    out.numbers(numbers);
    out.numbers(curve);
    write_calibration(out, calibration);
  }
  out.numbers(results.tree_accuracy);
  out.word(static_cast<uint64_t>(results.voting));
}

OutOfBag read_out_of_bag(Reader &in, const Forest &forest) {
  OutOfBag results;
  for (size_t o = 0; o < forest.outputs.size(); ++o) {
    auto &[figures, confusion, curve, calibration] = results.outputs.emplace_back();
    std::vector<double> numbers = in.numbers(kFigures.size());
    for (size_t i = 0; i < numbers.size(); ++i) figures.*kFigures[i].value = numbers[i];
    numbers = in.numbers();
    expect(numbers.size() % 3 == 0, "a list has the wrong length");
    const auto class_at = [&](size_t i) {
      return index_below(numbers[i], forest.outputs[o].n_classes(),
                         "a confusion has no such class");
    };
    for (size_t i = 0; i < numbers.size(); i += 3)
      confusion.push_back({class_at(i), class_at(i + 1), numbers[i + 2]});
    curve = in.numbers(forest.trees.size());
    calibration = read_calibration(in);
  }
  results.tree_accuracy = in.numbers(forest.outputs.has_classes() ? forest.trees.size() : 0);
  expect(std::ranges::all_of(results.tree_accuracy, [](double a) { return a >= 0 && a <= 1; }),
         "a tree's accuracy is out of range");
  const uint64_t voting = in.word();
  expect(voting <= static_cast<uint64_t>(Voting::Veto), "it has an unknown voting rule");
  results.voting = static_cast<Voting>(voting);
  return results;
}

Forest read_forest(Reader &in) {
  const Params params = read_params(in);
  Forest forest{params, read_schema(in), read_outputs(in, params.has_classes()), in.word(),
                in.word()};
  const size_t n_trees = in.count();
  expect(n_trees == params.n_estimators, "it has the wrong number of trees");
  TreeBuilder builder(forest.schema.size(), forest.outputs.n_shares());
  for (size_t t = 0; t < n_trees; ++t) forest.trees.push_back(read_tree(in, forest, builder));
  forest.list_few_features();
  if (in.word() != 0) forest.out_of_bag = read_out_of_bag(in, forest);
  expect(in.at_end(), "there are bytes after its end");
  return forest;
}

}  // namespace

std::string save_model(const Forest &forest, const Params &params) {
  return seal([&](Writer &out) {
    write_params(out, params);
    write_schema(out, forest.schema);
    write_outputs(out, forest.outputs);
    out.word(forest.fingerprint);
    out.word(forest.next_tree);
    out.word(forest.trees.size());
    for (const Tree &tree : forest.trees) write_tree(out, forest, tree);
    out.word(forest.out_of_bag ? 1 : 0);
    if (forest.out_of_bag) write_out_of_bag(out, *forest.out_of_bag);
  });
}

Forest load_model(std::string_view bytes) {
  Reader in(unseal(bytes));
  try {
    Forest forest = read_forest(in);
    const Ballot usable(forest, forest.params);
    return forest;
  } catch (const Error &error) {
    // The checks that a fit shares speak of arguments and limits.
    if (error.fault() != Fault::CorruptModel) fail_as_damaged(error.what());
    throw;
  }
}

}  // namespace rforest
