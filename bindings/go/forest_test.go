package rforest_test

import (
	"context"
	"errors"
	"log"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/rforest"
)

func TestVersionIsTheInstalledOne(t *testing.T) {
	same(t, rforest.Version(), pkgConfig("--modversion"))
}

func TestErrorMatchesOnlyItsOwnCode(t *testing.T) {
	err := errorOf(unfitted(t, rforest.Regression).Predict(ctx, orchard.x()))
	fails(t, err, rforest.ErrNotFitted)
	same(t, errors.Is(err, rforest.ErrInvalidArgument), false)
	var detail *rforest.Error
	same(t, errors.As(err, &detail) && detail.Code == rforest.ErrNotFitted, true)
}

func TestClosedForestRefusesWork(t *testing.T) {
	forest := fruitClassifier(t)
	succeeds(t, forest.Close())
	succeeds(t, forest.Close())
	for _, forest := range []*rforest.Forest{forest, {}} {
		same(t, forest.NTrees(), 0)
		for _, err := range []error{
			forest.Fit(ctx, orchard.x(), orchard.y()),
			forest.Set(rforest.NJobs(1)),
			forest.Save(t.TempDir() + "/model"),
			errorOf(forest.WriteTo(new(strings.Builder))),
			errorOf(forest.Predict(ctx, orchard.x())),
			errorOf(forest.PredictRow(ctx, orchard.row(0))),
			errorOf(forest.Bind(fruitFields, kindField)),
			errorOf(forest.OOB()),
			errorOf(forest.TreeGraphviz(0, 0)),
		} {
			fails(t, err, rforest.ErrClosed)
		}
	}
}

func TestPredictionsAreRightUntilClose(t *testing.T) {
	forest := fruitClassifier(t)
	predictor := must(forest.Bind(fruitFields, kindField))
	want := must(forest.PredictRowProba(ctx, orchard.row(0)))["melon"]
	ways := []func() (float64, error){
		func() (float64, error) {
			probabilities, err := forest.PredictRowProba(ctx, orchard.row(0))
			return probabilities["melon"], err
		},
		func() (float64, error) {
			out := make([]float64, len(kindField.Levels))
			err := predictor.PredictProba(positional(0), out)
			return out[0], err
		},
	}

	var started, finished sync.WaitGroup
	for i := 0; i < 8; i++ {
		started.Add(1)
		finished.Add(1)
		go func(predict func() (float64, error)) {
			defer finished.Done()
			started.Done()
			got, err := predict()
			for ; err == nil && got == want; runtime.Gosched() {
				got, err = predict()
			}
			if !errors.Is(err, rforest.ErrClosed) {
				t.Errorf("got %v and error %v, want %v until the forest is closed", got, err, want)
			}
		}(ways[i%len(ways)])
	}
	started.Wait()
	for refit := 0; refit < 3; refit++ {
		succeeds(t, forest.Fit(ctx, orchard.x(), orchard.y()))
	}
	succeeds(t, forest.Close())
	finished.Wait()
}

// slowForest is fitted, and its next fit would take minutes.
func slowForest(t *testing.T) (forest *rforest.Forest, x, y rforest.Data) {
	forest, many := fruitClassifier(t), newFruit(50000)
	succeeds(t, forest.Set(rforest.NEstimators(100000)))
	return forest, many.x(), many.y()
}

func TestCancelledFitKeepsTheEarlierModel(t *testing.T) {
	forest, x, y := slowForest(t)
	want := must(forest.PredictProba(ctx, orchard.x()))

	cancellable, cancel := context.WithCancel(ctx)
	defer cancel()
	err := forest.Fit(cancellable, x, y, rforest.OnProgress(func(string, float64) { cancel() }))
	fails(t, err, rforest.ErrCancelled)
	fails(t, err, context.Canceled)
	fails(t, errorOf(forest.Predict(cancellable, orchard.x())), context.Canceled)
	same(t, must(forest.PredictProba(ctx, orchard.x())), want)
}

func TestDeadlineStopsAFit(t *testing.T) {
	forest, x, y := slowForest(t)
	limited, cancel := context.WithTimeout(ctx, 50*time.Millisecond)
	defer cancel()
	fails(t, forest.Fit(limited, x, y), context.DeadlineExceeded)
}

func TestPanicInAProgressListenerReachesTheCaller(t *testing.T) {
	forest, x, y := slowForest(t)
	defer func() {
		same(t, recover(), any("enough"))
		same(t, forest.NTrees(), 20)
	}()
	t.Error("the fit returned", forest.Fit(ctx, x, y, rforest.OnProgress(func(string, float64) { panic("enough") })))
}

func TestEveryStageReportsItsEnd(t *testing.T) {
	progress := map[string]float64{}
	forest := fruitClassifier(t, rforest.OnProgress(func(stage string, done float64) {
		progress[stage] = done
		runtime.GC() // the converted columns must survive it
	}))
	if len(progress) == 0 {
		t.Error("the fit reported no progress")
	}
	for _, done := range progress {
		same(t, done, 1)
	}
	same(t, modelBytes(forest), modelBytes(fruitClassifier(t)))
}

var blueFruit = rforest.Row{"size": 10, "colour": "blue", "noise": 0}

func TestWarningsGoToTheStandardLogger(t *testing.T) {
	var logged strings.Builder
	log.SetOutput(&logged)
	defer log.SetOutput(os.Stderr)
	must(fruitClassifier(t).PredictRow(ctx, blueFruit))
	if !strings.Contains(logged.String(), `"blue"`) {
		t.Errorf("the log has %q, want a warning that names the level", logged.String())
	}
}

func TestWarningListenerMayUseTheForest(t *testing.T) {
	forest := fruitClassifier(t)
	strict := func(string) { succeeds(t, forest.Set(rforest.UnseenLevels(rforest.RefuseUnseen))) }
	must(forest.PredictRow(ctx, blueFruit, rforest.OnWarning(strict)))
	fails(t, errorOf(forest.PredictRow(ctx, blueFruit)), rforest.ErrSchemaMismatch, `"blue"`)
}

func TestClosingNilDoesNothing(t *testing.T) {
	var none *rforest.Forest
	succeeds(t, none.Close())
}
