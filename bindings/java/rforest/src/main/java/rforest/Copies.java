package rforest;

import java.util.List;
import java.util.Map;

/** The C API changes a forest in place. To keep {@link Forest} immutable, it is given a copy. */
final class Copies {
  private static final List<String> NOT_IN_THE_MODEL_FILE = List.of("n_jobs", "verbose");

  private Copies() {}

  static NativeForest with(NativeForest model, Setting... settings) {
    Call.open(settings).close(); // refuses a parameter that would need a new fit
    Map<String, String> parameters = model.parameters();
    parameters.keySet().retainAll(NOT_IN_THE_MODEL_FILE);
    for (Setting setting : settings) {
      parameters.put(setting.parameter(), setting.value());
    }
    return ModelFiles.duplicate(model).configure(parameters);
  }

  static NativeForest grown(
      NativeForest model, Table x, Table y, long trees, CallOption[] options) {
    return with(model)
        .change(
            options,
            (forest, call) ->
                Abi.rf_grow(forest, call.lend(x), call.lendIfGiven(y), trees, call.handle));
  }

  static NativeForest scored(NativeForest model, Table x, Table y, CallOption[] options) {
    return with(model)
        .change(
            options,
            (forest, call) ->
                Abi.rf_compute_oob(forest, call.lend(x), call.lendIfGiven(y), call.handle));
  }

  static NativeForest merged(List<NativeForest> models) {
    if (models.isEmpty()) {
      throw new InvalidArgumentException("there are no forests to merge; give at least one");
    }
    NativeForest merged = with(models.get(0));
    for (NativeForest model : models.subList(1, models.size())) {
      merged.change(new CallOption[0], (into, call) -> model.use(from -> Abi.rf_merge(into, from)));
    }
    return merged;
  }
}
