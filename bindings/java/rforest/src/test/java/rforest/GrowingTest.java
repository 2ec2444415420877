package rforest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static rforest.Fixtures.AMOUNTS;
import static rforest.Fixtures.CLASSES;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.classifier;
import static rforest.Fixtures.regressor;

import java.util.List;
import org.junit.jupiter.api.Test;

class GrowingTest {
  private final ForestBuilder builder = classifier().nJobs(1);
  private final Forest whole = builder.fit(X, CLASSES);
  private final Forest first = builder.fitRange(X, CLASSES, 0, 8);

  @Test
  void grownForestEqualsOneFitAndLeavesItsSource() {
    try (Forest grown = first.grow(X, CLASSES, 12)) {
      assertSameTable(whole.predictTrees(X), grown.predictTrees(X));
      assertEquals("1", grown.parameters().get("n_jobs"));
    }
    assertEquals(8, first.treeCount());
  }

  @Test
  void rangesMergeIntoOneFit() {
    try (Forest second = builder.fitRange(X, CLASSES, 8, 7);
        Forest third = builder.fitRange(X, CLASSES, 15, 5);
        Forest merged = Forest.merge(List.of(first, second, third));
        Forest scored = merged.computeOutOfBag(X, CLASSES)) {
      assertSameTable(whole.predictProba(X), merged.predictProba(X));
      assertThrows(ForestException.class, merged.outOfBag()::figures);
      assertSameTable(whole.outOfBag().figures(), scored.outOfBag().figures());
    }
    assertEquals(8, first.treeCount());
  }

  @Test
  void badRangesAndMergesAreRefused() {
    assertRefused(
        InvalidArgumentException.class, "first", () -> builder.fitRange(X, CLASSES, -1, 1));
    assertRefused(InvalidArgumentException.class, "no forests", () -> Forest.merge(List.of()));
    try (Forest other = regressor().fit(X, AMOUNTS)) {
      assertRefused(ForestException.class, "regression", () -> Forest.merge(List.of(first, other)));
    }
  }
}
