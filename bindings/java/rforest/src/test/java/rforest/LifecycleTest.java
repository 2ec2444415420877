package rforest;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rforest.Fixtures.CLASSES;
import static rforest.Fixtures.X;
import static rforest.Fixtures.assertRefused;
import static rforest.Fixtures.assertSameTable;
import static rforest.Fixtures.classifier;
import static rforest.Fixtures.oneRow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class LifecycleTest {
  private final ForestBuilder slow = classifier().nEstimators(100_000).nJobs(1);

  @Test
  void progressComesOnTheCallingThread() {
    Thread caller = Thread.currentThread();
    List<Double> reports = new ArrayList<>();
    ProgressListener listener =
        (stage, done) -> {
          assertEquals(caller, Thread.currentThread());
          assertFalse(stage.isEmpty());
          reports.add(done);
        };
    classifier().fit(X, CLASSES, CallOption.onProgress(listener)).close();
    assertEquals(1, reports.get(reports.size() - 1));
  }

  @Test
  void interruptionCancelsAndStaysSet() throws InterruptedException, ExecutionException {
    CountDownLatch started = new CountDownLatch(1);
    FutureTask<Boolean> stillInterrupted =
        new FutureTask<>(
            () -> {
              CallOption signal = CallOption.onProgress((stage, done) -> started.countDown());
              assertThrows(CancelledException.class, () -> slow.fit(X, CLASSES, signal));
              assertThrows(CancelledException.class, () -> classifier().fit(X, CLASSES));
              return Thread.interrupted();
            });
    Thread thread = new Thread(stillInterrupted);
    thread.start();
    started.await();
    thread.interrupt();
    assertTrue(stillInterrupted.get());
  }

  @Test
  void cancellationStopsRunningAndLaterCalls() {
    Cancellation stop = new Cancellation();
    CallOption trigger =
        CallOption.onProgress((stage, done) -> CompletableFuture.runAsync(stop::cancel).join());
    assertThrows(CancelledException.class, () -> slow.fit(X, CLASSES, stop, trigger));
    assertThrows(CancelledException.class, () -> classifier().fit(X, CLASSES, stop));
  }

  @Test
  void listenersFailureStopsTheCallAndComesOut() {
    CallOption failing =
        CallOption.onProgress(
            (stage, done) -> {
              throw new ArithmeticException("mine");
            });
    assertRefused(ArithmeticException.class, "mine", () -> slow.fit(X, CLASSES, failing));
  }

  @Test
  void warningsGoToTheLogByDefault() {
    Logger logger = Logger.getLogger("rforest");
    List<String> logged = new ArrayList<>();
    logger.setFilter(entry -> !logged.add(entry.getMessage()));
    try (Forest forest = classifier().fit(X, CLASSES)) {
      forest.predict(oneRow(0.5, "{0} it's", 0.5));
      assertTrue(logged.get(0).contains("{0} it's"));
    } finally {
      logger.setFilter(null);
    }
  }

  @Test
  void closedForestAndItsViewsRefuseCalls() {
    Forest forest = classifier().fit(X, CLASSES);
    final RowPredictor<double[]> predictor = forest.byPosition(X.features());
    final Tree tree = forest.tree(0);
    forest.close();
    forest.close();
    assertRefused(IllegalStateException.class, "closed", () -> forest.predict(X));
    assertRefused(IllegalStateException.class, "closed", () -> predictor.label(X.row(0)));
    assertRefused(IllegalStateException.class, "closed", tree::nodes);
  }

  @Test
  void callOutlivesCloseDuringIt() {
    Forest forest = classifier().fit(X, CLASSES);
    Table expected = forest.importance().permutation(X, CLASSES);
    CallOption closing = CallOption.onProgress((stage, done) -> forest.close());
    assertSameTable(expected, forest.importance().permutation(X, CLASSES, closing));
    assertThrows(IllegalStateException.class, forest::treeCount);
  }

  @Test
  void closeRacingWithPredictionsGivesRightAnswersOrRefusals() throws InterruptedException {
    double[] row = X.row(0);
    for (int round = 0; round < 30; round++) {
      Forest forest = classifier().fit(X, CLASSES);
      RowPredictor<double[]> predictor = forest.byPosition(X.features());
      double[] expected = predictor.probabilities(row);
      CountDownLatch serving = new CountDownLatch(100);
      FutureTask<Void> server =
          new FutureTask<>(
              () -> {
                while (true) {
                  serving.countDown();
                  assertArrayEquals(expected, predictor.probabilities(row));
                }
              });
      new Thread(server).start();
      serving.await();
      forest.close();
      assertInstanceOf(
          IllegalStateException.class,
          assertThrows(ExecutionException.class, server::get).getCause());
    }
  }

  @Test
  void viewKeepsItsForestFromTheCleaner() {
    OutOfBag view = classifier().fit(X, CLASSES).outOfBag();
    double error = view.error();
    System.gc();
    assertEquals(error, view.error());
  }

  @Test
  void unpackedLibrariesLeaveNoFiles() throws IOException {
    Forest.version();
    String mapping =
        Files.readAllLines(Path.of("/proc/self/maps")).stream()
            .filter(line -> line.contains("librforest.so"))
            .findFirst()
            .orElseThrow();
    assertTrue(mapping.endsWith("(deleted)"), mapping);
  }
}
