package rforest;

/** What becomes of a level that the training data lacked. */
public enum UnseenLevels implements Setting {
  /** It is neutral, and the call warns. The default. */
  WARN,
  /** The call fails. */
  ERROR;

  @Override
  public String parameter() {
    return "unseen_levels";
  }

  @Override
  public String value() {
    return ParameterText.word(this);
  }
}
