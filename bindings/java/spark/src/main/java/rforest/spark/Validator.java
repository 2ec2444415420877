package rforest.spark;

import java.io.Serializable;
import java.util.List;
import scala.Function1;

/** A check of a text parameter. It is serialized with the stage that owns the parameter. */
interface Validator extends Function1<String, Object>, Serializable {
  static Validator oneOf(List<String> words) {
    return text -> words.stream().anyMatch(text::equalsIgnoreCase);
  }
}
