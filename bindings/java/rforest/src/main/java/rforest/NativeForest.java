package rforest;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/**
 * Owns an {@code rf_forest}. It is freed once it is closed or unreachable and the last call on it
 * has returned, so closing neither waits for a call nor races with one.
 */
final class NativeForest implements AutoCloseable {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Users users;
  private final Cleaner.Cleanable cleanable;

  /** A function of the C API that takes a forest and a call, and gives a table. */
  interface Query {
    long run(long forest, Call call, long[] out);
  }

  /** Such a function of one table. */
  interface QueryOfOne {
    long run(long forest, long x, long call, long[] out);
  }

  /** Such a function of two tables. */
  interface QueryOfTwo {
    long run(long forest, long x, long y, long call, long[] out);
  }

  /** A function that only reads a table off the forest. */
  interface Getter {
    long run(long forest, long[] out);
  }

  /** A function that changes the forest. */
  interface Change {
    long run(long forest, Call call);
  }

  /** Takes the forest that a function of the C API gives. */
  NativeForest(ToLongFunction<long[]> function) {
    users = new Users(Arena.receive(function));
    cleanable = CLEANER.register(this, users::close);
  }

  /** Only for a forest that no other thread has yet. Closes it if a value is refused. */
  NativeForest configure(Map<String, String> parameters) {
    try {
      parameters.forEach(
          (name, value) -> ForestException.check(use(f -> Abi.rf_set_param(f, name, value))));
      return this;
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** Only for a forest that no other thread has yet. Closes it if the change fails. */
  NativeForest change(CallOption[] options, Change change) {
    try (Call call = Call.open(options)) {
      call.finish(use(forest -> change.run(forest, call)));
      return this;
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** The handle, which stays valid until the matching {@link #release}. */
  long acquire() {
    users.enter();
    return users.forest;
  }

  void release() {
    users.leave();
    Reference.reachabilityFence(this);
  }

  <T> T use(LongFunction<T> action) {
    long forest = acquire();
    try {
      return action.apply(forest);
    } finally {
      release();
    }
  }

  Table get(Getter getter) {
    return use(forest -> NativeTables.receive(out -> getter.run(forest, out)));
  }

  Map<String, String> parameters() {
    Table table = get(Abi::rf_get_params);
    Column names = table.column("name");
    Column values = table.column("value");
    Map<String, String> parameters = new LinkedHashMap<>();
    for (int row = 0; row < table.rowCount(); row++) {
      parameters.put(names.label(row), values.label(row));
    }
    return parameters;
  }

  Table query(CallOption[] options, Query query) {
    try (Call call = Call.open(options)) {
      long[] out = call.output();
      call.finish(use(forest -> query.run(forest, call, out)));
      return NativeTables.read(out[0]);
    }
  }

  Table query(QueryOfOne query, Table x, CallOption[] options) {
    return query(options, (forest, call, out) -> query.run(forest, call.lend(x), call.handle, out));
  }

  Table query(QueryOfTwo query, Table x, Table y, CallOption[] options) {
    return query(
        options,
        (forest, call, out) ->
            query.run(forest, call.lend(x), call.lendIfGiven(y), call.handle, out));
  }

  @Override
  public void close() {
    cleanable.clean();
  }

  /** Counts the running calls, with the sign bit set once the forest is closed. */
  private static final class Users {
    private static final int CLOSED = Integer.MIN_VALUE;

    private final long forest;
    private final AtomicInteger state = new AtomicInteger();

    Users(long forest) {
      this.forest = forest;
    }

    void enter() {
      if (state.getAndUpdate(count -> count < 0 ? count : count + 1) < 0) {
        throw new IllegalStateException("the forest is closed");
      }
    }

    void leave() {
      freeIfLast(state.decrementAndGet());
    }

    // The Cleaner runs this at most once.
    void close() {
      freeIfLast(state.addAndGet(CLOSED));
    }

    private void freeIfLast(int newState) {
      if (newState == CLOSED) {
        Abi.rf_free(forest);
      }
    }
  }
}
