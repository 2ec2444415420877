package rforest

// #include <rforest.h>
import "C"

import "context"

// An ImportanceKind is a way to measure how much a feature matters.
type ImportanceKind string

const (
	// ImpurityImportance is the feature's share of the decrease in impurity. x and y may be nil.
	ImpurityImportance ImportanceKind = "impurity"
	// PermutationImportance is the rise in out-of-bag error when the feature is shuffled. It needs
	// the training rows.
	PermutationImportance ImportanceKind = "permutation"
	// CorrectedImportance is impurity importance less that of a shuffled copy, from a separate
	// forest.
	CorrectedImportance ImportanceKind = "corrected"
)

// An Importance says how much one feature matters.
type Importance struct {
	Feature string
	Value   float64

	// For PermutationImportance; otherwise NaN and nil.
	StdError float64
	ByClass  map[string]float64
}

func importanceAt(t Table, row int) Importance {
	return Importance{
		Feature:  t.text("feature", row),
		Value:    t.number("importance", row),
		StdError: t.number("std_error", row),
		ByClass:  t.family("importance:", row),
	}
}

// Importance measures every feature, in the model's order.
func (f *Forest) Importance(ctx context.Context, kind ImportanceKind, x, y Data,
	options ...CallOption) ([]Importance, error) {
	return query(ctx, f, options, x, y, nil, asRecords(importanceAt), func(c *call, out **C.rf_table) error {
		return withString(string(kind), func(kind *C.char) error {
			return check(C.rf_importance(f.handle, kind, c.x.table, c.y.table, c.handle, out))
		})
	})
}
