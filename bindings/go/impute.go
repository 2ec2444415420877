package rforest

// #include <rforest.h>
import "C"

import "context"

// Impute gives x with its gaps filled; y may be nil. Observed cells never change, and columns of an
// integer type get whole numbers. The forest lends its task and parameters, and need not be fitted.
func (f *Forest) Impute(ctx context.Context, x, y Data, options ...CallOption) (Table, error) {
	return query(ctx, f, options, x, y, nil, asTable, func(c *call, out **C.rf_table) error {
		return check(C.rf_impute(f.handle, c.x.table, c.y.table, c.handle, out))
	})
}

// A Round says how much one round of imputation changed the filled cells. A change is NaN where no
// column of its kind has gaps.
type Round struct {
	NumericChange, CategoricalChange float64
}

func roundAt(t Table, row int) Round {
	return Round{
		NumericChange:     t.number("numeric_change", row),
		CategoricalChange: t.number("categorical_change", row),
	}
}

// ImputeWithRounds is like [Forest.Impute], and also gives the rounds that it ran.
func (f *Forest) ImputeWithRounds(ctx context.Context, x, y Data, options ...CallOption) (Table, []Round, error) {
	var filled Table
	rounds, err := receive(asRecords(roundAt), func(rounds **C.rf_table) (err error) {
		filled, err = query(ctx, f, options, x, y, nil, asTable, func(c *call, out **C.rf_table) error {
			return check(C.rf_impute_with_rounds(f.handle, c.x.table, c.y.table, c.handle, out, rounds))
		})
		return err
	})
	return filled, rounds, err
}

// ImputeFrom fills the gaps of new rows x from forests grown on reference alone, so that no row of
// x affects another. referenceY may be nil.
func (f *Forest) ImputeFrom(ctx context.Context, x, reference, referenceY Data,
	options ...CallOption) (Table, error) {
	return query(ctx, f, options, x, referenceY, reference, asTable, func(c *call, out **C.rf_table) error {
		return check(C.rf_impute_from(f.handle, c.x.table, c.other.table, c.y.table, c.handle, out))
	})
}
