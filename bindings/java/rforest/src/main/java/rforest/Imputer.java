package rforest;

import java.util.function.Supplier;

/**
 * Fills the gaps of tables from forests grown for the purpose. Observed cells never change, and
 * integer columns get whole numbers. A y helps where there is one, and may be null.
 */
public final class Imputer {
  private final Supplier<NativeForest> unfitted;

  Imputer(Supplier<NativeForest> unfitted) {
    this.unfitted = unfitted;
  }

  /** Returns x with its gaps filled from its own rows. */
  public Table impute(Table x, CallOption... options) {
    return impute(x, null, options);
  }

  /** Returns x with its gaps filled from its own rows and their targets. */
  public Table impute(Table x, Table y, CallOption... options) {
    try (NativeForest model = unfitted.get()) {
      return model.query(Abi::rf_impute, x, y, options);
    }
  }

  /** The same, with the change that each round made. */
  public Imputation imputeWithRounds(Table x, Table y, CallOption... options) {
    try (NativeForest model = unfitted.get();
        Call call = Call.open(options)) {
      long[] filled = call.output();
      long[] rounds = call.output();
      call.finish(
          model.use(
              forest ->
                  Abi.rf_impute_with_rounds(
                      forest, call.lend(x), call.lendIfGiven(y), call.handle, filled, rounds)));
      return new Imputation(NativeTables.read(filled[0]), NativeTables.read(rounds[0]));
    }
  }

  /**
   * Fills the gaps of new rows from {@code reference} alone, so that no row of x affects another.
   */
  public Table imputeFrom(Table x, Table reference, Table referenceY, CallOption... options) {
    try (NativeForest model = unfitted.get()) {
      return model.query(
          options,
          (forest, call, out) ->
              Abi.rf_impute_from(
                  forest,
                  call.lend(x),
                  call.lend(reference),
                  call.lendIfGiven(referenceY),
                  call.handle,
                  out));
    }
  }
}
