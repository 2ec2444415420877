package rforest

// #include <rforest.h>
import "C"

import "context"

// Proximity gives the share of trees in which two rows reach one leaf: a row for each row of x, and
// a column for each row of other, or of x if other is nil.
func (f *Forest) Proximity(ctx context.Context, x, other Data, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, other, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_proximity(f.handle, c.x.table, c.other.table, c.handle, out))
	})
}

// OOBProximity gives the proximity among the training rows, each pair over the trees that left both
// out; 0 if none did.
func (f *Forest) OOBProximity(ctx context.Context, x, y Data, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, y, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_oob_proximity(f.handle, c.x.table, c.y.table, c.handle, out))
	})
}

// A Neighbour is a row that shares leaves with another.
type Neighbour struct {
	Row       int
	Proximity float64
}

// Nearest gives, for each row of x, the k nearest rows of reference, or the k nearest other rows of
// x if reference is nil. The nearest comes first. There are fewer where fewer share a leaf with it.
func (f *Forest) Nearest(ctx context.Context, x, reference Data, k int,
	options ...CallOption) ([][]Neighbour, error) {
	if err := notNegative("k", k); err != nil {
		return nil, err
	}
	var nRows int
	t, err := query(ctx, f, options, x, nil, reference, asTable, func(c *call, out **C.rf_table) error {
		nRows = c.x.nRows
		return check(C.rf_nearest(f.handle, c.x.table, c.other.table, C.size_t(k), c.handle, out))
	})
	if err != nil {
		return nil, err
	}
	return generate(nRows, func(row int) []Neighbour {
		var nearest []Neighbour
		for i := row * k; i < (row+1)*k && t.integer("neighbour", i) >= 0; i++ {
			nearest = append(nearest, Neighbour{Row: t.integer("neighbour", i), Proximity: t.number("proximity", i)})
		}
		return nearest
	}), nil
}

// Outliers gives Breiman's outlier score: how far each row is from the others of its class in y, or
// from all others if y is nil.
func (f *Forest) Outliers(ctx context.Context, x, y Data, options ...CallOption) ([]float64, error) {
	scores, err := query(ctx, f, options, x, y, nil, asColumn, func(c *call, out **C.rf_table) error {
		return check(C.rf_outliers(f.handle, c.x.table, c.y.table, c.handle, out))
	})
	return scores.Values, err
}

// Scaling places each row of x in nDimensions, by classical scaling of the distances
// sqrt(1 - proximity).
func (f *Forest) Scaling(ctx context.Context, x Data, nDimensions int, options ...CallOption) (Matrix, error) {
	if err := notNegative("nDimensions", nDimensions); err != nil {
		return Matrix{}, err
	}
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_scaling(f.handle, c.x.table, C.size_t(nDimensions), c.handle, out))
	})
}
