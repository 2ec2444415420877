package rforest_test

import (
	"encoding/json"
	"math"
	"testing"
	"time"

	"example.com/rforest"
)

func TestRowScoresTheSameAloneAsInABatch(t *testing.T) {
	forest := fruitClassifier(t)
	labels, proba := must(forest.Predict(ctx, orchard.x()))[0], must(forest.PredictProba(ctx, orchard.x()))
	for i := range orchard.kind {
		same(t, must(forest.PredictRow(ctx, orchard.row(i))),
			[]rforest.Prediction{{Output: "kind", Label: labels.Label(i), Value: labels.Values[i]}})
		p := proba.Row(i)
		same(t, must(forest.PredictRowProba(ctx, orchard.row(i))), map[string]float64{"apple": p[0], "lemon": p[1], "melon": p[2]})
	}
}

func TestRowTakesEveryTypeOfNumber(t *testing.T) {
	type metres float32
	x := []float64{0, 1, 2, 3, nan}
	forest := fitted(t, rforest.Regression, rforest.Numbers("x", x), rforest.Numbers("y", []int{0, 1, 2, 3, -1}), rforest.Bootstrap(false))
	three := 3
	for want, values := range map[float64][]any{
		0:  {false, time.Unix(0, 0)},
		1:  {true, 1.0, int8(1), time.Second},
		2:  {uint64(2), metres(2), json.Number("2e0"), time.Unix(2, 0)},
		3:  {&three},
		-1: {nil, nan, (*int)(nil), time.Time{}},
	} {
		for _, value := range values {
			if got := must(forest.PredictRow(ctx, rforest.Row{"x": value, "extra": []int{}}))[0].Value; got != want {
				t.Errorf("%#v gave %v, want %v", value, got, want)
			}
		}
	}
}

func TestBadRowNamesItsColumn(t *testing.T) {
	forest := fruitClassifier(t)
	predictWith := func(key string, value any) error {
		row := orchard.row(0)
		row[key] = value
		return errorOf(forest.PredictRow(ctx, row))
	}
	succeeds(t, predictWith("colour", nil))
	fails(t, predictWith("colour", 1), rforest.ErrSchemaMismatch, `"colour"`)
	fails(t, predictWith("colour", json.Number("1")), rforest.ErrSchemaMismatch, `"colour"`)
	fails(t, predictWith("size", "12"), rforest.ErrSchemaMismatch, `"size"`)
	for _, value := range []any{[]int{1}, int64(1<<53 + 1), uint64(math.MaxUint64), json.Number("1e999")} {
		fails(t, predictWith("size", value), rforest.ErrInvalidArgument, `"size"`)
	}
	fails(t, errorOf(forest.PredictRow(ctx, rforest.Row{"size": 1, "noise": 1})), rforest.ErrSchemaMismatch, `"colour"`)
}

func TestRowNeedsAModelWithNames(t *testing.T) {
	forest, numbers := unfitted(t, rforest.Regression), rforest.Numbers("", []int{1, 2})
	fails(t, errorOf(forest.PredictRow(ctx, rforest.Row{"": 1})), rforest.ErrNotFitted)
	succeeds(t, forest.Fit(ctx, numbers, numbers))
	fails(t, errorOf(forest.PredictRow(ctx, rforest.Row{"": 1})), rforest.ErrSchemaMismatch, "no names")
}
