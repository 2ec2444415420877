package rforest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;

/** Owns the native memory and handles of one call, and frees them last first. For one thread. */
final class Arena implements AutoCloseable {
  /** A buffer spans at most 2 GiB, so larger memory is viewed in windows of this many bytes. */
  static final int WINDOW = 1 << 24;

  private final Deque<Runnable> cleanups = new ArrayDeque<>();

  /** Fills a window of native memory with the items from {@code first} on. */
  interface Filler {
    void fill(ByteBuffer window, int first, int count);
  }

  /** Calls a function that gives an error and a handle, and returns the handle. */
  static long receive(ToLongFunction<long[]> function) {
    long[] out = new long[1];
    ForestException.check(function.applyAsLong(out));
    return out[0];
  }

  /** As {@link #receive}, with the handle owned by this arena. */
  long own(ToLongFunction<long[]> function, LongConsumer free) {
    long handle = receive(function);
    defer(() -> free.accept(handle));
    return handle;
  }

  void defer(Runnable cleanup) {
    cleanups.push(cleanup);
  }

  /** The address of a direct buffer, which stays valid until this arena is closed. */
  long pin(Buffer direct) {
    defer(() -> Reference.reachabilityFence(direct));
    return Abi.addressOf(direct);
  }

  /** A new array of {@code count} items of {@code itemSize} bytes. */
  long array(int count, long itemSize, Filler filler) {
    long address = allocate(count * itemSize);
    int step = (int) Math.max(1, WINDOW / Math.max(1, itemSize));
    for (long first = 0; first < count; first += step) {
      int length = (int) Math.min(step, count - first);
      filler.fill(Abi.bytesAt(address + first * itemSize, length * itemSize), (int) first, length);
    }
    return address;
  }

  /** A new {@code const char *const *}, with its strings in one block. */
  long strings(List<String> strings) {
    strings.forEach(Text::checked);
    byte[] texts = (String.join("\0", strings) + '\0').getBytes(UTF_8);
    long block = Numbers.unsigned(texts).address(this);
    long[] pointers = new long[strings.size()];
    for (int i = 0, count = 0; count < pointers.length; i++) {
      if (i == 0 || texts[i - 1] == 0) {
        pointers[count++] = block + i;
      }
    }
    return Numbers.of(LongBuffer.wrap(pointers)).address(this);
  }

  private long allocate(long size) {
    long address = Abi.malloc(Math.max(size, 1));
    if (address == Abi.NULL) {
      throw new NativeMemoryException("cannot allocate " + size + " bytes outside the Java heap");
    }
    defer(() -> Abi.free(address));
    return address;
  }

  @Override
  public void close() {
    while (!cleanups.isEmpty()) {
      cleanups.pop().run();
    }
  }
}
