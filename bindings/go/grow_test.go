package rforest_test

import (
	"testing"

	"example.com/rforest"
)

func equalsOneFit(t *testing.T, forest *rforest.Forest) {
	t.Helper()
	whole := fruitClassifier(t)
	same(t, must(forest.PredictProba(ctx, orchard.x())), must(whole.PredictProba(ctx, orchard.x())))
	same(t, must(forest.OOB()), must(whole.OOB()))
}

func TestGrownForestEqualsOneFit(t *testing.T) {
	forest := fruitClassifier(t, rforest.NEstimators(8))
	succeeds(t, forest.Grow(ctx, orchard.x(), orchard.y(), 12))
	equalsOneFit(t, forest)
}

func TestMergedRangesEqualOneFit(t *testing.T) {
	forest, rest := unfitted(t, rforest.Classification), unfitted(t, rforest.Classification)
	succeeds(t, forest.FitRange(ctx, orchard.x(), orchard.y(), 0, 8))
	succeeds(t, rest.FitRange(ctx, orchard.x(), orchard.y(), 8, 12))
	succeeds(t, forest.Merge(rest))
	same(t, rest.NTrees(), 12)
	succeeds(t, rest.Close())
	same(t, errorOf(forest.OOB()) != nil, true)
	succeeds(t, forest.ComputeOOB(ctx, orchard.x(), orchard.y()))
	equalsOneFit(t, forest)
}

func TestMergeNeedsAnotherOpenForest(t *testing.T) {
	forest := fruitClassifier(t)
	fails(t, forest.Merge(nil), rforest.ErrInvalidArgument)
	fails(t, forest.Merge(forest), rforest.ErrInvalidArgument)
	fails(t, forest.Merge(new(rforest.Forest)), rforest.ErrClosed)
	same(t, forest.NTrees(), 20)
}

func TestOppositeMergesDoNotDeadlock(t *testing.T) {
	a, b := unfitted(t, rforest.Regression), unfitted(t, rforest.Regression)
	last := make(chan error)
	mergeOften := func(into, from *rforest.Forest) {
		var err error
		for i := 0; i < 5000; i++ {
			err = into.Merge(from)
		}
		last <- err
	}
	go mergeOften(a, b)
	go mergeOften(b, a)
	fails(t, <-last, rforest.ErrNotFitted)
	fails(t, <-last, rforest.ErrNotFitted)
}
