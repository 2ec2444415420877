package rforest;

/** Counts on their way to C, where a negative one would turn into a huge one. */
final class Sizes {
  private Sizes() {}

  static long checked(String name, int size) {
    if (size < 0) {
      throw new InvalidArgumentException(name + " is " + size + ", but cannot be negative");
    }
    return size;
  }
}
