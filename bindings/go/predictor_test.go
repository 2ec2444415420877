package rforest_test

import (
	"testing"

	"example.com/rforest"
)

// The caller's orders differ from the model's, and each list has an item that the model lacks.
var (
	fruitFields = []rforest.Field{
		{Name: "colour", Levels: []string{"yellow", "blue", "red", "grün", " RED"}},
		{Name: "id"}, {Name: "noise"}, {Name: "size"},
	}
	kindField = rforest.Field{Name: "kind", Levels: []string{"melon", "quince", "apple", "lemon"}}
)

func positional(row int) []float64 {
	colour := map[string]float64{"yellow": 0, "red": 2, "grün": 3}[orchard.colour[row]]
	return []float64{colour, float64(row), orchard.noise[row], orchard.size[row]}
}

// agreesByName checks a positional row against the same row by name.
func agreesByName(t *testing.T, forest *rforest.Forest, predictor *rforest.Predictor, row []float64, named rforest.Row) {
	t.Helper()
	class, proba := []float64{nan}, []float64{nan, nan, nan, nan}
	succeeds(t, predictor.Predict(row, class))
	succeeds(t, predictor.PredictProba(row, proba))
	same(t, kindField.Levels[int(class[0])], must(forest.PredictRow(ctx, named))[0].Label)
	want := must(forest.PredictRowProba(ctx, named))
	same(t, proba, []float64{want["melon"], want["quince"], want["apple"], want["lemon"]})
}

func TestPredictorKeepsTheCallersOrdersThroughARefit(t *testing.T) {
	forest := fruitClassifier(t)
	predictor := must(forest.Bind(fruitFields, kindField))
	check := func() {
		for row := range orchard.kind {
			agreesByName(t, forest, predictor, positional(row), orchard.row(row))
		}
	}
	check()

	later := newFruit(300)
	later.colour[250], later.kind[251] = "amber", "quince"
	x := rforest.Join(rforest.Strings("colour", later.colour), rforest.Numbers("size", later.size))
	succeeds(t, forest.Fit(ctx, x, later.y()))
	check()

	later.kind[252] = "fig"
	succeeds(t, forest.Fit(ctx, x, later.y()))
	fails(t, predictor.Predict(positional(0), []float64{0}), rforest.ErrSchemaMismatch, `"fig"`)
}

func TestPredictorLeavesOtherLevelsToTheLibrary(t *testing.T) {
	var warnings []string
	forest := fruitClassifier(t, collectWarnings(&warnings))
	predictor := must(forest.Bind(fruitFields, kindField))
	withColour := func(code float64, label any) {
		agreesByName(t, forest, predictor, []float64{code, 0, 0.5, 20}, rforest.Row{"colour": label, "noise": 0.5, "size": 20})
	}
	withColour(nan, nil)
	withColour(4, "red")
	same(t, len(warnings), 0)
	withColour(1, "blue")
	same(t, len(warnings), 4)

	succeeds(t, forest.Set(rforest.UnseenLevels(rforest.RefuseUnseen)))
	fails(t, predictor.Predict([]float64{1, 0, 0.5, 20}, []float64{0}), rforest.ErrSchemaMismatch, `"blue"`)
}

func TestPredictorTakesSeveralRowsAndOutputs(t *testing.T) {
	x := rforest.Numbers("x", []int{1, 2})
	y := rforest.Join(rforest.Numbers("cyl", []int{8, 4}), rforest.Strings("fuel", []string{"gas", "oil"}))
	fields := []rforest.Field{{Name: "x"}}
	classifier := must(fitted(t, rforest.Classification, x, y, rforest.Bootstrap(false)).Bind(fields,
		rforest.Field{Name: "fuel", Levels: []string{"oil", "gas"}}, rforest.Field{Name: "cyl", Levels: []string{"4", "6", "8"}}))
	values, proba := make([]float64, 4), make([]float64, 10)
	succeeds(t, classifier.Predict([]float64{1, 2}, values))
	succeeds(t, classifier.PredictProba([]float64{1, 2}, proba))
	same(t, values, []float64{1, 2, 0, 0})
	same(t, proba, []float64{0, 1, 0, 0, 1, 1, 0, 1, 0, 0})
	succeeds(t, classifier.Predict(nil, nil))

	forest := fitted(t, rforest.Regression, x, rforest.RowMajor([]int{10, 20, 30, 40}, 2, "a", "b"), rforest.Bootstrap(false))
	regressor := must(forest.Bind(fields, rforest.Field{Name: "b"}))
	succeeds(t, regressor.Predict([]float64{2, 1}, values[:2]))
	same(t, values[:2], []float64{40, 20})
	fails(t, regressor.PredictProba([]float64{1}, nil), rforest.ErrInvalidArgument, "regression")
	fails(t, errorOf(forest.Bind(fields, rforest.Field{Name: "b", Levels: []string{"20"}})), rforest.ErrSchemaMismatch, `"b"`)
}

func TestModelWithoutNamesBindsByPosition(t *testing.T) {
	x := rforest.Join(rforest.Numbers("", []int{1, 2}), rforest.Numbers("b", []int{0, 0}))
	forest := fitted(t, rforest.Regression, x, rforest.Numbers("", []int{5, 6}), rforest.Bootstrap(false))
	bind := func(features ...rforest.Field) (*rforest.Predictor, error) {
		return forest.Bind(features, rforest.Field{Name: "y"})
	}
	a, b := rforest.Field{Name: "a"}, rforest.Field{Name: "b"}
	out := []float64{0}
	succeeds(t, must(bind(a, b)).Predict([]float64{2, 0}, out))
	same(t, out[0], 6)
	fails(t, errorOf(bind(a)), rforest.ErrSchemaMismatch, "exactly 2")
	fails(t, errorOf(bind(b, a)), rforest.ErrSchemaMismatch, `"b"`)
}

func TestVetoGivesAMissingClass(t *testing.T) {
	forest := fruitClassifier(t, rforest.MaxDepth(1), rforest.Voting(rforest.VetoVote))
	out := []float64{0}
	succeeds(t, must(forest.Bind(fruitFields, kindField)).Predict([]float64{0, 0, 0.5, 99}, out))
	same(t, out[0], nan)
}

func TestPredictorDoesNotAllocate(t *testing.T) {
	predictor := must(fruitClassifier(t).Bind(fruitFields, kindField))
	for _, predict := range []func(){
		func() { succeeds(t, predictor.Predict([]float64{2, 0, 0.5, 20}, make([]float64, 1))) },
		func() { succeeds(t, predictor.PredictProba([]float64{2, 0, 0.5, 20}, make([]float64, 4))) },
	} {
		same(t, testing.AllocsPerRun(1000, predict), 0)
	}
}

func TestBindRefusesWhatCouldBeMisread(t *testing.T) {
	forest := fruitClassifier(t)
	colour, noise, size := fruitFields[0], fruitFields[2], fruitFields[3]
	bind := func(output rforest.Field, features ...rforest.Field) error {
		return errorOf(forest.Bind(features, output))
	}
	mismatch, invalid := rforest.ErrSchemaMismatch, rforest.ErrInvalidArgument
	fails(t, bind(kindField, colour, noise), mismatch, `"size"`)
	fails(t, bind(kindField, rforest.Field{Name: "colour"}, noise, size), mismatch, `"colour"`)
	fails(t, bind(kindField, colour, noise, rforest.Field{Name: "size", Levels: []string{"S"}}), mismatch, `"size"`)
	fails(t, bind(rforest.Field{Name: "sort"}, colour, noise, size), mismatch, `"sort"`, `"kind"`)
	fails(t, bind(rforest.Field{Name: "kind", Levels: []string{"apple", "lemon"}}, colour, noise, size), mismatch, `"melon"`)
	fails(t, bind(kindField, colour, noise, size, size), invalid, `"size"`, "twice")
	fails(t, bind(rforest.Field{Name: "kind", Levels: []string{"apple", "apple"}}), invalid, `"apple"`, "twice")
	fails(t, errorOf(forest.Bind(fruitFields)), invalid, "output")
	fails(t, errorOf(unfitted(t, rforest.Classification).Bind(fruitFields, kindField)), rforest.ErrNotFitted)
}

func TestPredictorRefusesBadRows(t *testing.T) {
	predictor := must(fruitClassifier(t).Bind(fruitFields, kindField))
	out := []float64{0}
	for _, code := range []float64{-1, 0.5, 5} {
		fails(t, predictor.Predict([]float64{code, 0, 0, 0}, out), rforest.ErrInvalidArgument, `"colour"`)
	}
	fails(t, predictor.Predict([]float64{0, 0, 0}, out), rforest.ErrInvalidArgument, "3 values")
	fails(t, predictor.PredictProba(positional(0), out), rforest.ErrInvalidArgument, "need 4")
}
