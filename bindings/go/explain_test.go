package rforest_test

import (
	"sort"
	"testing"

	"example.com/rforest"
)

func TestSHAPValuesAddUpToThePrediction(t *testing.T) {
	forest := fruitRegressor(t)
	shap := must(forest.SHAP(ctx, orchard.x()))
	same(t, shap.Names, []string{"price:size", "price:colour", "price:noise", "price:(base)"})
	for row, price := range must(forest.Predict(ctx, orchard.x()))[0].Values {
		parts := shap.Row(row)
		near(t, parts[0]+parts[1]+parts[2]+parts[3], price, 1e-6)
	}
}

func TestPartialDependenceFindsFeaturesByName(t *testing.T) {
	forest := fruitClassifier(t)
	grid := must(forest.PartialDependence(ctx, orchard.x(), []string{"colour", "size"}, 5))
	same(t, grid.Names(), []string{"colour", "size", "value:apple", "value:lemon", "value:melon"})
	same(t, grid.NRows(), 3*5)
	for row, lemon := range grid[3].Values {
		same(t, lemon > 0.5, grid[0].Label(row) == "yellow" && grid[1].Values[row] < 60)
	}
	fails(t, errorOf(forest.PartialDependence(ctx, orchard.x(), []string{"weight"}, 0)), rforest.ErrInvalidArgument, `"weight"`)
}

func TestConstrainedFeatureMovesOneWay(t *testing.T) {
	x := rforest.Join(rforest.Numbers("", orchard.size), rforest.Numbers("", orchard.noise))
	rises := func(options ...rforest.Option) bool {
		forest := fitted(t, rforest.Regression, x, orchard.prices(), options...)
		return sort.Float64sAreSorted(must(forest.PartialDependence(ctx, x, []string{"x1"}, 0))[1].Values)
	}
	same(t, rises(), false)
	same(t, rises(rforest.MonotonicCst(map[string]rforest.Direction{"x1": rforest.Increasing})), true)
}
