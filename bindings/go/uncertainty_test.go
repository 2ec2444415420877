package rforest_test

import (
	"testing"

	"example.com/rforest"
)

// Beyond the first 200 rows, which are the orchard's, these are new to a model.
var market = newFruit(1200)

func shareOfNewRows(holds func(row int) bool) float64 {
	share := 0.0
	for row := 200; row < 1200; row++ {
		if holds(row) {
			share += 0.001
		}
	}
	return share
}

func TestQuantilesAndIntervalsCoverNewRows(t *testing.T) {
	x := func(f fruit) rforest.Data { return rforest.Numbers("size", f.size) }
	forest := fitted(t, rforest.Regression, x(orchard), rforest.Numbers("noise", orchard.noise),
		rforest.Quantiles(true), rforest.MinSamplesLeaf(20))
	quantiles := must(forest.PredictQuantiles(ctx, x(market), []float64{0.1, 0.9}))
	interval := must(forest.PredictInterval(ctx, x(market), 0.8))
	same(t, quantiles.Names, []string{"0.1", "0.9"})
	same(t, interval.Names, []string{"lower", "upper"})
	for _, bounds := range []rforest.Matrix{quantiles, interval} {
		near(t, shareOfNewRows(func(row int) bool {
			return bounds.Row(row)[0] <= market.noise[row] && market.noise[row] <= bounds.Row(row)[1]
		}), 0.8, 0.1)
	}
	fails(t, errorOf(forest.PredictQuantiles(ctx, x(market), nil)), rforest.ErrInvalidArgument)
}

func TestClassSetsCoverNewRows(t *testing.T) {
	x := func(f fruit) rforest.Data { return rforest.Numbers("noise", f.noise) }
	forest := fitted(t, rforest.Classification, x(orchard), orchard.y(), rforest.MinSamplesLeaf(20))
	sets := must(forest.PredictSet(ctx, x(market), 0.8))
	column := map[string]int{"apple": 0, "lemon": 1, "melon": 2}
	near(t, shareOfNewRows(func(row int) bool { return sets.Row(row)[column[market.kind[row]]] == 1 }), 0.8, 0.1)
}
