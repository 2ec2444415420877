package rforest

// #include <rforest.h>
import "C"

import "context"

// PredictQuantiles gives a regression's quantiles: a column for each probability, named by it
// ("0.05"), or "output:0.05" for each of several outputs in turn. The fit needs [Quantiles], unless
// every leaf holds a single value of y.
func (f *Forest) PredictQuantiles(ctx context.Context, x Data, probabilities []float64,
	options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_predict_quantiles(f.handle, c.x.table, doubles(probabilities),
			C.size_t(len(probabilities)), c.handle, out))
	})
}

// PredictInterval gives bounds that hold a regression's y for the given share of new rows,
// calibrated on the out-of-bag rows. The columns are "lower" and "upper", or "output:lower" and
// "output:upper" for each of several outputs.
func (f *Forest) PredictInterval(ctx context.Context, x Data, coverage float64, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_predict_interval(f.handle, c.x.table, C.double(coverage), c.handle, out))
	})
}

// PredictSet gives sets of classes that hold the true one for the given share of new rows. In the
// columns of [Forest.PredictProba], a class in the row's set is 1 and any other 0.
func (f *Forest) PredictSet(ctx context.Context, x Data, coverage float64, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_predict_set(f.handle, c.x.table, C.double(coverage), c.handle, out))
	})
}
