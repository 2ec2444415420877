package rforest

// #include <rforest.h>
import "C"

import "context"

// Predict gives a row for each row of x and a column for each output, with y's name and kind.
func (f *Forest) Predict(ctx context.Context, x Data, options ...CallOption) (Table, error) {
	return query(ctx, f, options, x, nil, nil, asTable, func(c *call, out **C.rf_table) error {
		return check(C.rf_predict(f.handle, c.x.table, c.handle, out))
	})
}

// PredictProba gives a column of probabilities for each class, named by the class, or
// "output:class" when there are several outputs.
func (f *Forest) PredictProba(ctx context.Context, x Data, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_predict_proba(f.handle, c.x.table, c.handle, out))
	})
}

// PredictLogProba gives the logarithms of [Forest.PredictProba].
func (f *Forest) PredictLogProba(ctx context.Context, x Data, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_predict_log_proba(f.handle, c.x.table, c.handle, out))
	})
}

// DecisionFunction gives each class's share minus the best other share, in the columns of
// [Forest.PredictProba].
func (f *Forest) DecisionFunction(ctx context.Context, x Data, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_decision_function(f.handle, c.x.table, c.handle, out))
	})
}

// PredictTrees gives each tree's own prediction, in columns "tree0", "tree1" and so on, or
// "tree0:output" when there are several outputs.
func (f *Forest) PredictTrees(ctx context.Context, x Data, options ...CallOption) (Table, error) {
	return query(ctx, f, options, x, nil, nil, asTable, func(c *call, out **C.rf_table) error {
		return check(C.rf_predict_trees(f.handle, c.x.table, c.handle, out))
	})
}

// Apply gives a column for each tree: the leaf that the row reaches, as an index into
// [Forest.TreeNodes].
func (f *Forest) Apply(ctx context.Context, x Data, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_apply(f.handle, c.x.table, c.handle, out))
	})
}

// Score gives the figures of each output on the rows given, which count by x's weights.
func (f *Forest) Score(ctx context.Context, x, y Data, options ...CallOption) ([]Figures, error) {
	return query(ctx, f, options, x, y, nil, asRecords(figuresAt), func(c *call, out **C.rf_table) error {
		return check(C.rf_score(f.handle, c.x.table, c.y.table, c.handle, out))
	})
}
