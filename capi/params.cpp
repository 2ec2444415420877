#include "handles.hpp"
#include "params/param_table.hpp"

using namespace rforest;
using namespace rforest::capi;

namespace {

// A row for each parameter.
template <class TextOf>
Column text_column(const char *name, const TextOf &text_of) {
  std::vector<std::string> texts;
  for (const ParamSpec &spec : param_table()) texts.emplace_back(std::invoke(text_of, spec));
  return Column::of_texts(name, texts);
}

}  // namespace

rf_error *rf_set_param(rf_forest *forest, const char *name, const char *value) {
  return guarded([&] {
    Params params = required(forest, "forest").params;
    set_param(params, required_text(name, "name"), required_text(value, "value"));
    if (forest->model) forest->ballot = Ballot(*forest->model, params);
    forest->params = std::move(params);
  });
}

rf_error *rf_get_params(const rf_forest *forest, rf_table **out) {
  return returning(out, [&] {
    const Params &next = required(forest, "forest").params;
    const Params now = forest->model ? with_live_params(forest->model->params, next) : next;
    return Table{
        param_table().size(),
        {text_column("name", &ParamSpec::name),
         text_column("value", [&](const ParamSpec &spec) { return spec.print(now); }),
         text_column("next_fit", [&](const ParamSpec &spec) { return spec.print(next); })}};
  });
}

rf_error *rf_list_params(rf_table **out) {
  return returning(out, [&] {
    const auto scope = [](const ParamSpec &spec) {
      return spec.scope == Scope::Fit ? "fit" : "call";
    };
    return Table{param_table().size(),
                 {text_column("name", &ParamSpec::name), text_column("values", &ParamSpec::accepts),
                  text_column("default", &ParamSpec::default_value), text_column("scope", scope),
                  text_column("help", &ParamSpec::help)}};
  });
}
