package rforest;

import static rforest.ForestException.check;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** One call into the library: its {@code rf_call}, its listeners and the tables lent to it. */
final class Call implements AutoCloseable {
  record Parameter(String parameter, String value) implements Setting {}

  record OnProgress(ProgressListener listener) implements CallOption {}

  record OnWarning(Consumer<String> listener) implements CallOption {}

  // A native callback is costly to make, so there is one, which finds its call by the context.
  private static final Map<Long, Call> RUNNING = new ConcurrentHashMap<>();
  private static final Abi.Progress CALLBACK =
      (context, stage, done) -> RUNNING.get(context).shouldStop(stage, done) ? 1 : 0;

  final Arena arena = new Arena();
  final long handle = arena.own(Abi::rf_call_create, Abi::rf_call_free);

  private final List<ProgressListener> progressListeners = new ArrayList<>();
  private final List<Consumer<String>> warningListeners = new ArrayList<>();
  private Throwable listenerFailure;

  private Call() {}

  static Call open(CallOption... options) {
    Call call = new Call();
    try {
      call.start(options);
      return call;
    } catch (RuntimeException e) {
      call.close();
      throw e;
    }
  }

  private void start(CallOption[] options) {
    RUNNING.put(handle, this);
    arena.defer(() -> RUNNING.remove(handle));
    check(Abi.rf_call_set_progress(handle, CALLBACK, handle));
    for (CallOption option : options) {
      apply(Objects.requireNonNull(option, "option"));
    }
    if (warningListeners.isEmpty()) {
      warningListeners.add(warning -> System.getLogger("rforest").log(Level.WARNING, warning));
    }
    if (Thread.currentThread().isInterrupted()) {
      Abi.rf_call_cancel(handle);
    }
  }

  private void apply(CallOption option) {
    if (option instanceof Setting setting) {
      check(Abi.rf_call_set(handle, setting.parameter(), setting.value()));
    } else if (option instanceof OnProgress progress) {
      progressListeners.add(progress.listener());
    } else if (option instanceof OnWarning warning) {
      warningListeners.add(warning.listener());
    } else if (option instanceof Cancellation cancellation) {
      cancellation.attach(handle);
      arena.defer(() -> cancellation.detach(handle));
    }
  }

  long lend(Table table) {
    return NativeTables.lend(Objects.requireNonNull(table, "table"), arena);
  }

  long lendIfGiven(Table table) {
    return table == null ? Abi.NULL : lend(table);
  }

  /** Passes on the warnings of the function that just returned, and throws if it failed. */
  void finish(long error) {
    if (listenerFailure != null) {
      Abi.rf_error_free(error);
      Call.<RuntimeException>rethrow(listenerFailure);
    }
    check(error);
    String warning;
    for (int i = 0; (warning = Abi.rf_call_warning(handle, i)) != null; i++) {
      for (Consumer<String> listener : warningListeners) {
        listener.accept(warning);
      }
    }
  }

  /** Room for a function's output table, which is freed with this call. */
  long[] output() {
    long[] out = new long[1];
    arena.defer(() -> Abi.rf_table_free(out[0]));
    return out;
  }

  // Nothing may be thrown through the library's frames, so a failure waits for finish.
  private boolean shouldStop(long stage, double done) {
    try {
      for (int i = 0; i < progressListeners.size() && listenerFailure == null; i++) {
        progressListeners.get(i).progress(Abi.stringAt(stage), done);
      }
    } catch (Throwable failure) {
      listenerFailure = failure;
    }
    return listenerFailure != null || Thread.currentThread().isInterrupted();
  }

  // A listener written in Scala or Kotlin may throw a checked exception too.
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> void rethrow(Throwable failure) throws T {
    throw (T) failure;
  }

  @Override
  public void close() {
    arena.close();
  }
}
