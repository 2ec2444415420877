package rforest;

/** Follows a long call. */
@FunctionalInterface
public interface ProgressListener {
  /** Reports that {@code done}, from 0 to 1, of this stage is finished. */
  void progress(String stage, double done);
}
