package rforest;

/** How the trees' predictions are combined. */
public enum Voting implements Setting {
  /** The mean of the trees' class shares. The default. */
  SOFT,
  /** One vote a tree. */
  MAJORITY,
  /** By each tree's out-of-bag accuracy. */
  WEIGHTED,
  /** One dissenting tree makes the result missing. */
  VETO;

  @Override
  public String parameter() {
    return "voting";
  }

  @Override
  public String value() {
    return ParameterText.word(this);
  }
}
