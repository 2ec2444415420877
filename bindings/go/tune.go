package rforest

// #include <rforest.h>
import "C"

import "context"

// A Figure names a field of [Figures] to tune by. The zero value means ByError.
type Figure string

// The figures to tune by.
const (
	ByError            Figure = "error"
	ByScore            Figure = "score"
	ByBalancedError    Figure = "balanced_error"
	ByBrier            Figure = "brier"
	ByAUC              Figure = "auc"
	ByAveragePrecision Figure = "average_precision"
)

// A Trial is the out-of-bag result of one value of max_features, averaged over outputs.
type Trial struct {
	MaxFeatures int
	Figures
	Best bool // true in exactly one trial
}

func trialAt(t Table, row int) Trial {
	return Trial{
		MaxFeatures: t.integer("max_features", row),
		Figures:     figuresAt(t, row),
		Best:        t.number("best", row) == 1,
	}
}

// TuneMaxFeatures fits a forest for each candidate, or for a default range if there are none, and
// gives the trials in ascending order. A candidate is a [MaxFeatures], [MaxFeaturesFraction] or
// [MaxFeaturesByRule]. The forest lends its task and parameters, and does not change.
func (f *Forest) TuneMaxFeatures(ctx context.Context, x, y Data, by Figure, candidates []Option,
	options ...CallOption) ([]Trial, error) {
	if by == "" {
		by = ByError
	}
	texts := []string{string(by)}
	for i, candidate := range candidates {
		var s setting
		if candidate != nil {
			s = candidate.unpack()
		}
		if s.err != nil {
			return nil, s.err
		}
		if s.name != "max_features" {
			return nil, errorf(ErrInvalidArgument, "candidate %d is not a value of max_features", i)
		}
		texts = append(texts, s.value)
	}
	return query(ctx, f, options, x, y, nil, asRecords(trialAt), func(c *call, out **C.rf_table) error {
		return withStrings(texts, func(texts []*C.char) error {
			figure, values := texts[0], texts[1:]
			return check(C.rf_tune_max_features(f.handle, c.x.table, c.y.table, first(values),
				C.size_t(len(values)), figure, c.handle, out))
		})
	})
}
