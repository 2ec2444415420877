package rforest;

/** Strings on their way to C, and into messages. */
final class Text {
  private Text() {}

  /** Refuses what a C string would cut short or garble, which could make two names one. */
  static String checked(String text) {
    for (int i = 0; i < text.length(); ) {
      int point = text.codePointAt(i);
      if (point == 0 || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE)) {
        throw new InvalidArgumentException(
            "the text that starts %s has a NUL or half a surrogate pair next; remove it"
                .formatted(quoted(text.substring(0, i))));
      }
      i += Character.charCount(point);
    }
    return text;
  }

  static String quoted(String text) {
    return '"' + text + '"';
  }

  static String column(String name) {
    return "column " + quoted(name);
  }
}
