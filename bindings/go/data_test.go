package rforest_test

import (
	"math"
	"runtime"
	"strings"
	"testing"
	"time"

	"example.com/rforest"
)

// asRead gives complete data as the library reads it: imputation changes no observed cell.
func asRead(t *testing.T, x rforest.Data) rforest.Table {
	t.Helper()
	table, err := unfitted(t, rforest.Unsupervised).Impute(ctx, x, nil)
	succeeds(t, err)
	return table
}

func numeric(name string, values ...float64) rforest.Column {
	return rforest.Column{Name: name, Kind: rforest.Numeric, Values: values}
}

func TestEveryFormOfAMatrixReadsTheSame(t *testing.T) {
	want := rforest.Table{numeric("a", 1, 3, 5), numeric("b", 2, 4, 6)}
	for name, x := range map[string]rforest.Data{
		"float64":      rforest.RowMajor([]float64{1, 2, 3, 4, 5, 6}, 2, "a", "b"),
		"float32":      rforest.RowMajor([]float32{1, 2, 3, 4, 5, 6}, 2, "a", "b"),
		"column major": rforest.ColumnMajor([]int32{1, 3, 5, 2, 4, 6}, 2, "a", "b"),
		"rows":         rforest.Rows([][]int{{1, 2}, {3, 4}, {5, 6}}, "a", "b"),
		"columns":      rforest.Join(rforest.Numbers("a", []int64{1, 3, 5}), rforest.Numbers("b", []uint8{2, 4, 6})),
		"matrix":       rforest.Matrix{Names: []string{"a", "b"}, Values: []float64{1, 2, 3, 4, 5, 6}},
		"table":        want,
	} {
		t.Run(name, func(t *testing.T) { same(t, asRead(t, x), want) })
	}
}

func TestHostTypesBecomeColumns(t *testing.T) {
	noonInTokyo := time.Date(1970, 1, 2, 12, 0, 0, 5e8, time.FixedZone("JST", 9*3600))
	farFuture := time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
	got := asRead(t, rforest.Join(
		rforest.Bools("flag", []bool{true, false}),
		rforest.Times("time", []time.Time{noonInTokyo, farFuture}),
		rforest.Durations("wait", []time.Duration{time.Minute, -time.Second / 4}),
		rforest.Strings("城市", []string{"東京", "Köln"}),
		rforest.OrderedCategories("grade", []int32{2, 0}, []string{"low", "mid", "high"}),
	))
	same(t, got, rforest.Table{
		numeric("flag", 1, 0),
		numeric("time", 27*3600+0.5, 253370764800),
		numeric("wait", 60, -0.25),
		{Name: "城市", Kind: rforest.Categorical, Levels: []string{"Köln", "東京"}, Values: []float64{1, 0}},
		{Name: "grade", Kind: rforest.Ordered, Levels: []string{"low", "mid", "high"}, Values: []float64{2, 0}},
	})
}

func TestEachTypeHasAMissingValue(t *testing.T) {
	day := time.Unix(86400, 0)
	filled := asRead(t, rforest.Join(
		rforest.Numbers("float", []float64{7, 7, nan}),
		rforest.Numbers("int", []int{7, 7, math.MinInt}),
		rforest.Times("time", []time.Time{day, day, {}}),
		rforest.Strings("text", []string{"a", "a", "NA"}, "", "NA"),
		rforest.Categories("code", []int32{0, 0, -1}, []string{"a"}),
	))
	for _, column := range filled {
		same(t, column.Label(2), column.Label(0))
	}
}

func TestEmptyStringIsALevelAsInOtherLanguages(t *testing.T) {
	x := rforest.Categories("g", []int32{0, 1, -1}, []string{"", "a"})
	forest := fitted(t, rforest.Regression, x, rforest.Numbers("y", []int{1, 2, 3}), rforest.Bootstrap(false))
	same(t, must(forest.Predict(ctx, rforest.Strings("g", []string{"?", "a", ""}, "?")))[0].Values, []float64{3, 2, 1})
	same(t, must(forest.PredictRow(ctx, rforest.Row{"g": ""}))[0].Value, 1)
}

func TestFlatSliceIsNotCopied(t *testing.T) {
	const nRows, nColumns = 2000, 100
	values, y := make([]float64, nRows*nColumns), make([]float64, nRows)
	forest := unfitted(t, rforest.Regression)

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	succeeds(t, forest.Fit(ctx, rforest.RowMajor(values, nColumns), rforest.Numbers("y", y)))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > nRows*8 {
		t.Errorf("the fit allocated %d bytes, more than one column", allocated)
	}
}

func TestBadDataIsRefusedWithItsCause(t *testing.T) {
	two := rforest.Numbers("a", []float64{1, 2})
	for mention, x := range map[string]rforest.Data{
		`column "b" has 1 rows`:   rforest.Join(two, rforest.Strings("b", []string{"x"})),
		"column 1 has 3 rows":     rforest.Join(two, rforest.Numbers("", []int{1, 2, 3})),
		"the matrix has 1 rows":   rforest.Join(two, rforest.RowMajor([]int{1, 2}, 2)),
		"5 values":                rforest.RowMajor([]int{1, 2, 3, 4, 5}, 2),
		"0 columns":               rforest.RowMajor([]int{1, 2}, 0),
		"1 names":                 rforest.RowMajor([]int{1, 2, 3, 4}, 2, "a"),
		"row 1 has 1 values":      rforest.Rows([][]int{{1, 2}, {3}}),
		"weights has 1 rows":      rforest.Weighted(two, []float64{1}),
		"groups has 0 rows":       rforest.Grouped(two, []string(nil)),
		"no columns":              rforest.Join(),
		"part 1":                  rforest.Join(two, nil),
		"NUL":                     rforest.Strings("a", []string{"x\x00y", "x\x00z"}),
		"UTF-8":                   rforest.Strings("a", []string{"K\xf6ln", "Bonn"}),
		"9007199254740993":        rforest.Numbers("a", []int64{1, 1<<53 + 1}),
		"code 2":                  rforest.Categories("a", []int32{0, 2}, []string{"x", "y"}),
		`column "a" has 0.5 in r`: rforest.Column{Name: "a", Kind: rforest.Categorical, Levels: []string{"x"}, Values: []float64{0, 0.5}},
		"x is":                    nil,
	} {
		fails(t, unfitted(t, rforest.Regression).Fit(ctx, x, two), rforest.ErrInvalidArgument, mention)
	}
}

func TestColumnsMatchByName(t *testing.T) {
	forest := fruitClassifier(t)
	size, colour, noise := rforest.Numbers("size", orchard.size), rforest.Strings("colour", orchard.colour), rforest.Numbers("noise", orchard.noise)
	want := must(forest.PredictProba(ctx, orchard.x()))

	same(t, must(forest.PredictProba(ctx, rforest.Join(noise, colour, size))), want)
	same(t, must(forest.PredictProba(ctx, rforest.Join(orchard.y(), size, colour, noise))), want)
	fails(t, errorOf(forest.Predict(ctx, rforest.Join(size, noise))), rforest.ErrSchemaMismatch, `"colour"`)
}

func TestNumbersAreNeverReadAsLevels(t *testing.T) {
	x := rforest.RowMajor([]float64{50, 1, 0.5}, 3, "size", "colour", "noise")
	fails(t, errorOf(fruitClassifier(t).Predict(ctx, x)), rforest.ErrSchemaMismatch, `"colour"`)
}

func TestLevelsMatchByLabel(t *testing.T) {
	forest := fruitClassifier(t)
	var warnings []string
	predict := func(colour rforest.Data, nRows int) rforest.Matrix {
		x := rforest.Join(colour, rforest.RowMajor(make([]float64, 2*nRows), 2, "size", "noise"))
		return must(forest.PredictProba(ctx, x, collectWarnings(&warnings)))
	}
	batch := predict(rforest.Strings("colour", []string{"grün", "red", "yellow"}), 3)
	same(t, predict(rforest.Strings("colour", []string{"yellow"}), 1).Values, batch.Row(2))
	same(t, predict(rforest.Categories("colour", []int32{2, 0, 1}, []string{"red", "yellow", "grün"}), 3), batch)
	same(t, warnings, nil)

	same(t, predict(rforest.Strings("colour", []string{"blue", "yellow"}), 2).Row(1), batch.Row(2))
	if len(warnings) != 1 || !strings.Contains(warnings[0], `"blue"`) {
		t.Errorf("got warnings %q, want one that names the new level", warnings)
	}
}

func TestNoRowsGiveNoPredictions(t *testing.T) {
	forest := fruitClassifier(t)
	same(t, must(forest.Predict(ctx, fruit{}.x())).NRows(), 0)
	same(t, must(forest.PredictProba(ctx, fruit{}.x())), rforest.Matrix{Names: []string{"apple", "lemon", "melon"}, Values: []float64{}})
}

func TestRowsOfWeightZeroAreAbsent(t *testing.T) {
	x := rforest.Weighted(rforest.Numbers("x", []int{1, 2, 3, 4}), []float64{1, 1, 0, 0})
	forest := fitted(t, rforest.Regression, x, rforest.Numbers("y", []int{5, 5, 100, 100}))
	same(t, must(forest.Predict(ctx, x))[0].Values, []float64{5, 5, 5, 5})
}

func TestGroupsAreDrawnWhole(t *testing.T) {
	patients := make([]string, 50)
	for row := range patients {
		patients[row] = string(rune('a' + row/5))
	}
	x := rforest.Grouped(rforest.Numbers("noise", orchard.noise[:50]), patients)
	forest := fitted(t, rforest.Regression, x, rforest.Numbers("price", orchard.price[:50]))
	for tree := 0; tree < forest.NTrees(); tree++ {
		same(t, must(forest.TreeNodes(tree))[0].NRows%5, 0)
	}
}
