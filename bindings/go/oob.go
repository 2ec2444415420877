package rforest

// #include <rforest.h>
import "C"

import "context"

// Figures say how well one output is predicted. One that does not apply is NaN.
type Figures struct {
	Error float64 // the error rate, or the mean squared error
	Score float64 // the accuracy, or R²
	NRows int     // the number of rows scored

	// For classes.
	BalancedError, Brier float64

	// For two classes, of which the later is the positive one.
	AUC, AveragePrecision float64
}

func figuresAt(t Table, row int) Figures {
	return Figures{
		Error:            t.number("error", row),
		Score:            t.number("score", row),
		NRows:            t.integer("n_rows", row),
		BalancedError:    t.number("balanced_error", row),
		Brier:            t.number("brier", row),
		AUC:              t.number("auc", row),
		AveragePrecision: t.number("average_precision", row),
	}
}

// OOB gives the out-of-bag figures of each output. Like [Forest.OOBConfusion] and
// [Forest.OOBCurve], they are computed by the fit and saved with the model.
func (f *Forest) OOB() ([]Figures, error) {
	return inspect(f, asRecords(figuresAt), func(out **C.rf_table) *C.rf_error {
		return C.rf_oob(f.handle, out)
	})
}

// A Confusion says how the rows of each class were predicted.
type Confusion struct {
	Classes     []string
	Weights     [][]float64 // by true class, then by predicted class
	ClassErrors []float64   // by true class
}

// OOBConfusion gives the out-of-bag confusion matrix of an output.
func (f *Forest) OOBConfusion(output int) (Confusion, error) {
	if err := notNegative("output", output); err != nil {
		return Confusion{}, err
	}
	t, err := inspect(f, asTable, func(out **C.rf_table) *C.rf_error {
		return C.rf_oob_confusion(f.handle, C.size_t(output), out)
	})
	if err != nil {
		return Confusion{}, err
	}
	// By position, since a class may itself be named "class".
	classes, predicted, classErrors := t[0], t[1:len(t)-1], t[len(t)-1]
	weights := generate(t.NRows(), func(row int) []float64 {
		return mapped(predicted, func(c Column) float64 { return c.Values[row] })
	})
	return Confusion{Classes: classes.Labels(), Weights: weights, ClassErrors: classErrors.Values}, nil
}

// OOBCurve gives a row for each tree: "n_trees", then the out-of-bag error with that many trees,
// as "error", or "error:output" for each of several outputs.
func (f *Forest) OOBCurve() (Matrix, error) {
	return inspect(f, asMatrix, func(out **C.rf_table) *C.rf_error { return C.rf_oob_curve(f.handle, out) })
}

// OOBPredict is like [Forest.Predict], but each row is predicted by the trees that left it out, and
// is missing if none did. x and y must be the training rows, with their weights and groups.
func (f *Forest) OOBPredict(ctx context.Context, x, y Data, options ...CallOption) (Table, error) {
	return query(ctx, f, options, x, y, nil, asTable, func(c *call, out **C.rf_table) error {
		return check(C.rf_oob_predict(f.handle, c.x.table, c.y.table, c.handle, out))
	})
}

// OOBPredictProba is to [Forest.PredictProba] as [Forest.OOBPredict] is to [Forest.Predict].
func (f *Forest) OOBPredictProba(ctx context.Context, x, y Data, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, y, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_oob_predict_proba(f.handle, c.x.table, c.y.table, c.handle, out))
	})
}
