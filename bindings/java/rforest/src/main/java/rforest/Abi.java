package rforest;

import com.sun.jna.Callback;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Map;

/**
 * The functions of {@code rforest.h}, and the only class that knows JNA. Pointers and sizes are
 * longs, and an output pointer is an array of one.
 */
@SuppressWarnings("checkstyle:MethodName")
final class Abi {
  static final long NULL = 0;

  private static final int RTLD_NOW_AND_LOCAL = 2;

  static {
    BundledLibrary.load(Abi::register);
  }

  /** {@code rf_progress}. */
  interface Progress extends Callback {
    int invoke(long context, long stage, double done);
  }

  private Abi() {}

  private static void register(Path library) {
    Map<String, ?> options =
        Map.of(
            Library.OPTION_STRING_ENCODING, "UTF-8", Library.OPTION_OPEN_FLAGS, RTLD_NOW_AND_LOCAL);
    Native.register(Abi.class, NativeLibrary.getInstance(library.toString(), options));
  }

  static long malloc(long size) {
    return Native.malloc(size);
  }

  static void free(long address) {
    Native.free(address);
  }

  static long addressOf(Buffer direct) {
    return Pointer.nativeValue(Native.getDirectBufferPointer(direct));
  }

  static ByteBuffer bytesAt(long address, long size) {
    return new Pointer(address).getByteBuffer(0, size).order(ByteOrder.nativeOrder());
  }

  static String stringAt(long address) {
    return new Pointer(address).getString(0, "UTF-8");
  }

  static native String rf_version();

  static native int rf_error_code(long error);

  static native String rf_error_message(long error);

  static native void rf_error_free(long error);

  static native long rf_call_create(long[] out);

  static native long rf_call_set(long call, String name, String value);

  static native long rf_call_set_progress(long call, Progress callback, long context);

  static native void rf_call_cancel(long call);

  static native String rf_call_warning(long call, long index);

  static native void rf_call_free(long call);

  static native long rf_table_create(long rowCount, long[] out);

  static native long rf_table_add_numeric(long table, String name, int type, long values);

  static native long rf_table_add_matrix(
      long table, long names, long columnCount, int type, int layout, long values);

  static native long rf_table_add_sparse(
      long table,
      long names,
      long columnCount,
      int type,
      int layout,
      long starts,
      long indices,
      long values);

  static native long rf_table_add_categorical(
      long table, String name, long codes, long levels, long levelCount);

  static native long rf_table_add_ordered(
      long table, String name, long codes, long levels, long levelCount);

  static native long rf_table_set_weights(long table, long weights);

  static native long rf_table_set_groups(long table, long groups);

  static native long rf_table_n_rows(long table);

  static native long rf_table_n_columns(long table);

  static native String rf_table_column_name(long table, long column);

  static native int rf_table_column_kind(long table, long column);

  static native long rf_table_n_levels(long table, long column);

  static native String rf_table_level(long table, long column, long level);

  static native long rf_table_copy(long table, int layout, double[] out, long capacity);

  static native long rf_table_copy_column(long table, long column, double[] out, long capacity);

  static native void rf_table_free(long table);

  static native long rf_create(String task, long[] out);

  static native void rf_free(long forest);

  static native long rf_set_param(long forest, String name, String value);

  static native long rf_get_params(long forest, long[] out);

  static native long rf_list_params(long[] out);

  static native long rf_fit(long forest, long x, long y, long call);

  static native long rf_fit_range(
      long forest, long x, long y, long firstTree, long treeCount, long call);

  static native long rf_grow(long forest, long x, long y, long treeCount, long call);

  static native long rf_merge(long into, long from);

  static native long rf_compute_oob(long forest, long x, long y, long call);

  static native long rf_predict(long forest, long x, long call, long[] out);

  static native long rf_predict_proba(long forest, long x, long call, long[] out);

  static native long rf_predict_log_proba(long forest, long x, long call, long[] out);

  static native long rf_decision_function(long forest, long x, long call, long[] out);

  static native long rf_predict_trees(long forest, long x, long call, long[] out);

  static native long rf_apply(long forest, long x, long call, long[] out);

  static native long rf_score(long forest, long x, long y, long call, long[] out);

  static native long rf_predict_into(
      long forest,
      int what,
      double[] rows,
      long rowCount,
      long columnCount,
      double[] out,
      long capacity);

  static native long rf_predict_quantiles(
      long forest, long x, double[] probabilities, long count, long call, long[] out);

  static native long rf_predict_interval(
      long forest, long x, double coverage, long call, long[] out);

  static native long rf_predict_set(long forest, long x, double coverage, long call, long[] out);

  static native long rf_shap(long forest, long x, long call, long[] out);

  static native long rf_partial_dependence(
      long forest,
      long x,
      long[] features,
      long featureCount,
      long pointCount,
      long call,
      long[] out);

  static native long rf_oob(long forest, long[] out);

  static native long rf_oob_confusion(long forest, long output, long[] out);

  static native long rf_oob_curve(long forest, long[] out);

  static native long rf_oob_predict(long forest, long x, long y, long call, long[] out);

  static native long rf_oob_predict_proba(long forest, long x, long y, long call, long[] out);

  static native long rf_tune_max_features(
      long forest,
      long x,
      long y,
      long values,
      long valueCount,
      String figure,
      long call,
      long[] out);

  static native long rf_importance(long forest, String kind, long x, long y, long call, long[] out);

  static native long rf_proximity(long forest, long x, long other, long call, long[] out);

  static native long rf_oob_proximity(long forest, long x, long y, long call, long[] out);

  static native long rf_nearest(long forest, long x, long reference, long k, long call, long[] out);

  static native long rf_outliers(long forest, long x, long y, long call, long[] out);

  static native long rf_scaling(long forest, long x, long dimensions, long call, long[] out);

  static native long rf_impute(long forest, long x, long y, long call, long[] out);

  static native long rf_impute_with_rounds(
      long forest, long x, long y, long call, long[] out, long[] rounds);

  static native long rf_impute_from(
      long forest, long x, long reference, long referenceY, long call, long[] out);

  static native String rf_task(long forest);

  static native long rf_n_trees(long forest);

  static native long rf_features(long forest, long[] out);

  static native long rf_outputs(long forest, long[] out);

  static native long rf_classes(long forest, long output, long[] out);

  static native long rf_tree_nodes(long forest, long tree, long[] out);

  static native long rf_tree_graphviz(long forest, long tree, long maxDepth, long[] out);

  static native long rf_save(long forest, String path);

  static native long rf_load(String path, long[] out);

  static native long rf_save_bytes(long forest, long[] out);

  static native long rf_load_bytes(long data, long size, long[] out);

  static native long rf_bytes_data(long bytes);

  static native long rf_bytes_size(long bytes);

  static native void rf_bytes_free(long bytes);
}
