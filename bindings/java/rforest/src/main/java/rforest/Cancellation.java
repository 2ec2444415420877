package rforest;

import java.util.HashSet;
import java.util.Set;

/** Cancels the calls that are given it, from any thread and without interrupting theirs. */
public final class Cancellation implements CallOption {
  private final Set<Long> running = new HashSet<>();
  private boolean cancelled;

  /** A cancellation that has not been triggered. */
  public Cancellation() {}

  /** Makes those calls, running or yet to start, throw {@link CancelledException}. */
  public synchronized void cancel() {
    cancelled = true;
    running.forEach(Abi::rf_call_cancel);
  }

  synchronized void attach(long call) {
    running.add(call);
    if (cancelled) {
      Abi.rf_call_cancel(call);
    }
  }

  synchronized void detach(long call) {
    running.remove(call);
  }
}
