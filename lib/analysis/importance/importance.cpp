#include "analysis/importance/importance.hpp"

#include "analysis/importance/impurity.hpp"
#include "analysis/importance/permutation.hpp"
#include "analysis/inspection/feature_names.hpp"
#include "params/syntax.hpp"
#include "runtime/error.hpp"

namespace rforest {
namespace {

enum class Method : uint8_t { Impurity, Permutation, Corrected };

Method parse_method(std::string_view kind) {
  const syntax::Choice<Method> methods{{"impurity", "permutation", "corrected"}};
  if (const auto method = methods.parse(kind)) return *method;
  reject("kind is \"{}\", but must be {}", kind, methods.accepts());
}

void add_permutation_columns(Table &table, const Outputs &outputs, PermutationImportance result) {
  table.add({"importance"}, std::move(result.mean));
  table.add({"std_error"}, std::move(result.std_error));
  const std::vector<Field> classes = outputs.share_fields();
  for (size_t share = 0; share < result.by_class.size(); ++share) {
    table.add({"importance:" + classes[share].name}, std::move(result.by_class[share]));
  }
}

}  // namespace

Table importance(const Forest &forest, std::string_view kind, const Table *x, const Table *y,
                 Call &call) {
  const Method method = parse_method(kind);
  if (method != Method::Impurity && x == nullptr) {
    reject("{} importance needs the training rows, but x is not given", folded(kind));
  }
  Stage stage(call, "importance", forest.trees.size());
  Table table{forest.schema.size(), {feature_names(forest.schema)}};
  if (method == Method::Impurity) {
    table.add({"importance"}, impurity_importance(forest, call, stage));
  } else if (TrainingSet set = TrainingSet::recall(forest, *x, y, call);
             method == Method::Corrected) {
    table.add({"importance"}, corrected_importance(forest.params, std::move(set), call, stage));
  } else {
    add_permutation_columns(table, forest.outputs,
                            permutation_importance(forest, set, call, stage));
  }
  stage.finish();
  return table;
}

}  // namespace rforest
