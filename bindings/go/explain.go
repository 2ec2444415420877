package rforest

// #include <rforest.h>
import "C"

import (
	"context"
	"fmt"
)

// SHAP gives exact path-dependent SHAP values. For each class or output in turn there is a column
// "name:feature" for each feature, and then "name:(base)". They add up to the column of that name
// in [Forest.PredictProba] or [Forest.Predict].
func (f *Forest) SHAP(ctx context.Context, x Data, options ...CallOption) (Matrix, error) {
	return query(ctx, f, options, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		return check(C.rf_shap(f.handle, c.x.table, c.handle, out))
	})
}

// PartialDependence gives the mean prediction over the rows of x when one or two features are set
// to each point of a grid: every level, or up to nPoints of a numeric feature's values (0 means 20).
// An unnamed feature is "x0", "x1" and so on. The result has a row for each point: a column for each
// feature, then "value:name" for each class or output.
func (f *Forest) PartialDependence(ctx context.Context, x Data, features []string, nPoints int,
	options ...CallOption) (Table, error) {
	if err := notNegative("nPoints", nPoints); err != nil {
		return nil, err
	}
	return query(ctx, f, options, x, nil, nil, asTable, func(c *call, out **C.rf_table) error {
		positions, err := f.featurePositions(features)
		if err != nil {
			return err
		}
		return check(C.rf_partial_dependence(f.handle, c.x.table, first(positions), C.size_t(len(positions)),
			C.size_t(nPoints), c.handle, out))
	})
}

// featurePositions needs the forest locked and open.
func (f *Forest) featurePositions(names []string) ([]C.size_t, error) {
	s, err := f.currentSchema()
	if err != nil {
		return nil, err
	}
	known := indexOf(generate(len(s.features), func(position int) string {
		if name := s.features[position].Name; name != "" {
			return name
		}
		return fmt.Sprint("x", position)
	}))
	positions := make([]C.size_t, len(names))
	for i, name := range names {
		position, found := known[name]
		if !found {
			return nil, errorf(ErrInvalidArgument, "the model has no feature %q", name)
		}
		positions[i] = C.size_t(position)
	}
	return positions, nil
}
