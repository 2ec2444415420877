package rforest;

import java.util.Map;

/**
 * A parameter that needs no new fit. It can be given to one call, or to {@link Forest#with}. The
 * constants of {@link Voting} and {@link UnseenLevels} are settings too.
 */
public sealed interface Setting extends CallOption permits Voting, UnseenLevels, Call.Parameter {
  /** A value for each class, by label. The winner has the highest share divided by its cutoff. */
  static Setting cutoff(Map<String, Double> byClass) {
    return new Call.Parameter("cutoff", ParameterText.byLabel(byClass));
  }

  /** The most threads to use. The default is every usable core. */
  @SuppressWarnings("checkstyle:MethodName")
  static Setting nJobs(int threads) {
    return new Call.Parameter("n_jobs", Integer.toString(threads));
  }

  /** Whether the library prints its progress. */
  static Setting verbose(boolean verbose) {
    return new Call.Parameter("verbose", Boolean.toString(verbose));
  }

  /** A setting by the name and text that {@link Forest#listParameters} gives. */
  static Setting of(String parameter, String value) {
    return new Call.Parameter(Text.checked(parameter), Text.checked(value));
  }

  /** The library's name for the parameter. */
  String parameter();

  /** The value, as the library reads it. */
  String value();
}
