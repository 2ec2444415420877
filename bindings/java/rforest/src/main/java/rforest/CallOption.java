package rforest;

import java.util.Objects;
import java.util.function.Consumer;

/** An option for one call: a {@link Setting}, a listener or a {@link Cancellation}. */
public sealed interface CallOption permits Setting, Cancellation, Call.OnProgress, Call.OnWarning {
  /**
   * Reports progress on the calling thread, about every 50 ms and when a stage ends. If the
   * listener throws, the call stops and throws the same.
   */
  static CallOption onProgress(ProgressListener listener) {
    return new Call.OnProgress(Objects.requireNonNull(listener));
  }

  /** Takes the call's warnings, which otherwise go to the {@link System.Logger} "rforest". */
  static CallOption onWarning(Consumer<String> listener) {
    return new Call.OnWarning(Objects.requireNonNull(listener));
  }
}
