package rforest;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.function.IntToDoubleFunction;

/**
 * A run of numbers of one of the C API's types, in an array or a direct buffer.
 *
 * @param reader gives an element as a double, NaN where it is missing
 */
record Numbers(
    Buffer buffer, Type type, ByteOrder order, IntToDoubleFunction reader, Arena.Filler filler) {

  enum Type {
    FLOAT64(1, Double.BYTES),
    FLOAT32(2, Float.BYTES),
    INT32(3, Integer.BYTES),
    INT64(4, Long.BYTES),
    UINT8(5, Byte.BYTES);

    final int code;
    final int bytes;

    Type(int code, int bytes) {
      this.code = code;
      this.bytes = bytes;
    }
  }

  static Numbers of(double[] values) {
    return of(DoubleBuffer.wrap(values));
  }

  static Numbers of(int[] values) {
    return of(IntBuffer.wrap(values));
  }

  /** The elements from the buffer's position to its limit. */
  static Numbers of(Buffer buffer) {
    Buffer slice = buffer.slice();
    if (slice instanceof DoubleBuffer b) {
      return new Numbers(
          b,
          Type.FLOAT64,
          b.order(),
          b::get,
          (window, first, count) -> window.asDoubleBuffer().put(b.slice(first, count)));
    }
    if (slice instanceof FloatBuffer b) {
      return new Numbers(
          b,
          Type.FLOAT32,
          b.order(),
          b::get,
          (window, first, count) -> window.asFloatBuffer().put(b.slice(first, count)));
    }
    if (slice instanceof IntBuffer b) {
      return new Numbers(
          b,
          Type.INT32,
          b.order(),
          i -> b.get(i) == Integer.MIN_VALUE ? Double.NaN : b.get(i),
          (window, first, count) -> window.asIntBuffer().put(b.slice(first, count)));
    }
    if (slice instanceof LongBuffer b) {
      return new Numbers(
          b,
          Type.INT64,
          b.order(),
          i -> b.get(i) == Long.MIN_VALUE ? Double.NaN : b.get(i),
          (window, first, count) -> window.asLongBuffer().put(b.slice(first, count)));
    }
    throw new InvalidArgumentException(
        "a buffer must hold doubles, floats, ints or longs; view a ByteBuffer through"
            + " asDoubleBuffer() or the like");
  }

  static Numbers unsigned(byte[] values) {
    return new Numbers(
        ByteBuffer.wrap(values),
        Type.UINT8,
        ByteOrder.nativeOrder(),
        i -> Byte.toUnsignedInt(values[i]),
        (window, first, count) -> window.put(values, first, count));
  }

  int size() {
    return buffer.limit();
  }

  double get(int index) {
    return reader.applyAsDouble(index);
  }

  /** Where C can read the numbers: in place if it can read them as they lie, or else in a copy. */
  long address(Arena arena) {
    if (size() > 0 && buffer.isDirect() && order == ByteOrder.nativeOrder()) {
      long address = arena.pin(buffer);
      if (address % type.bytes == 0) {
        return address;
      }
    }
    return arena.array(size(), type.bytes, filler);
  }
}
