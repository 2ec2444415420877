package rforest_test

import (
	"testing"

	"example.com/rforest"
)

func TestSparseAndDenseFormsAgree(t *testing.T) {
	names := []string{"a", "b", "c"}
	dense := rforest.Rows([][]float64{{1, 0, 2}, {0, 0, 0}, {0, -3, 0}, {4, 0, 5}}, names...)
	y := rforest.Numbers("y", []int{1, 2, 3, 4})
	forest := fitted(t, rforest.Regression, dense, y)
	want := must(forest.Predict(ctx, dense))
	for name, x := range map[string]rforest.Data{
		"CSR": rforest.CSR([]int{0, 2, 2, 3, 5}, []int{2, 0, 1, 0, 2}, []float64{2, 1, -3, 4, 5}, 3, names...),
		"CSC": rforest.CSC([]int32{0, 2, 3, 5}, []int32{0, 3, 2, 0, 3}, []float32{1, 4, -3, 2, 5}, 4, names...),
		"mixed": rforest.Join(
			rforest.Numbers("a", []int{1, 0, 0, 4}),
			rforest.CSC([]int64{0, 1, 3}, []int64{2, 0, 3}, []int{-3, 2, 5}, 4, "b", "c")),
	} {
		t.Run(name, func(t *testing.T) {
			same(t, must(forest.Predict(ctx, x)), want)
			same(t, must(fitted(t, rforest.Regression, x, y).Predict(ctx, dense)), want)
		})
	}
	noEntries := rforest.CSR([]int{0, 0}, nil, []float64(nil), 3)
	same(t, must(forest.Predict(ctx, noEntries))[0].Values, want[0].Values[1:2])
}

func TestBadSparseMatrixIsRefusedWithItsCause(t *testing.T) {
	two := []float64{1, 2}
	for mention, x := range map[string]rforest.Data{
		"1 indices":           rforest.CSR([]int{0, 1, 2}, []int{0}, two, 2),
		"must end":            rforest.CSR([]int{0, 1, 3}, []int{0, 1}, two, 2),
		"number of values, 2": rforest.CSR(nil, []int{0, 1}, two, 2),
		"starts[1] is 9":      rforest.CSR([]int{0, 9, 2}, []int{0, 1}, two, 2),
		"starts[0] is -1":     rforest.CSR([]int{-1, 1, 2}, []int{0, 1}, two, 2),
		"4294967297":          rforest.CSR([]int64{0, 1, 2}, []int64{0, 1<<32 + 1}, two, 2),
		"77":                  rforest.CSR([]int{0, 1, 2}, []int{0, 77}, two, 2),
		"1 names":             rforest.CSR([]int{0, 1, 2}, []int{0, 1}, two, 2, "a"),
		"nRows is -2":         rforest.CSC([]int{0, 2}, []int{0, 1}, two, -2),
		"matrix has 3 rows":   rforest.Join(rforest.Numbers("a", two), rforest.CSC([]int{0, 2}, []int{0, 1}, two, 3)),
	} {
		fails(t, unfitted(t, rforest.Regression).Fit(ctx, x, rforest.Numbers("y", two)), rforest.ErrInvalidArgument, mention)
	}
}
