package rforest

import (
	"context"
	"encoding/json"
	"math"
	"reflect"
	"time"
)

// A Row is one row by feature name, such as a decoded JSON object. A value is a string for a level,
// or a number, bool, [time.Time] or [time.Duration], or a pointer to one of these. Nil is missing,
// as are NaN and the zero time. An absent key is an error; extra keys are ignored.
type Row map[string]any

// A Prediction is one output's result for one row.
type Prediction struct {
	Output string  // y's name
	Label  string  // the class, or the number in decimal; "" if a veto made it missing
	Value  float64 // the number, or the index of the class among y's levels; NaN if missing
}

// PredictRow gives a prediction for each output.
func (f *Forest) PredictRow(ctx context.Context, row Row, options ...CallOption) ([]Prediction, error) {
	outputs, err := f.Predict(ctx, f.rowData(row), options...)
	if err != nil {
		return nil, err
	}
	return mapped(outputs, func(c Column) Prediction {
		return Prediction{Output: c.Name, Label: c.Label(0), Value: c.Values[0]}
	}), nil
}

// PredictRowProba gives the probabilities by class, or by "output:class" for several outputs.
func (f *Forest) PredictRowProba(ctx context.Context, row Row, options ...CallOption) (map[string]float64, error) {
	matrix, err := f.PredictProba(ctx, f.rowData(row), options...)
	if err != nil {
		return nil, err
	}
	probabilities := make(map[string]float64, len(matrix.Names))
	for i, class := range matrix.Names {
		probabilities[class] = matrix.Values[i]
	}
	return probabilities, nil
}

// rowData picks the model's features from the row, under the lock of the method that is given it.
func (f *Forest) rowData(row Row) Data {
	return dataFunc(func(in *input) error {
		s, err := f.currentSchema()
		if err != nil {
			return err
		}
		if !named(s.features) {
			return errorf(ErrSchemaMismatch, "the model's features have no names; predict by position")
		}
		for _, feature := range s.features {
			value, present := row[feature.Name]
			if !present {
				return errorf(ErrSchemaMismatch, "the row has no key %q; give nil if it is missing", feature.Name)
			}
			if err := addCell(in, feature.Name, value); err != nil {
				return err
			}
		}
		return nil
	})
}

// addCell adds a column of one row, of the value's own kind. The library matches it to the model.
func addCell(in *input, name string, value any) error {
	switch value := value.(type) {
	case nil:
		return addNumeric(in, name, []float64{math.NaN()})
	case time.Time:
		return Times(name, []time.Time{value}).addTo(in)
	case time.Duration:
		return Durations(name, []time.Duration{value}).addTo(in)
	case json.Number:
		number, err := value.Float64()
		if err != nil {
			return errorf(ErrInvalidArgument, "column %q is %q, which no float64 holds", name, value)
		}
		return addCell(in, name, number)
	}
	switch v := reflect.ValueOf(value); {
	case v.CanFloat():
		return addNumeric(in, name, []float64{v.Float()})
	case v.CanInt():
		return addNumeric(in, name, []int64{v.Int()})
	case v.CanUint():
		if v.Uint() > math.MaxInt64 {
			return errorf(ErrInvalidArgument, "column %q is %d, which is too large for an int64", name, value)
		}
		return addCell(in, name, int64(v.Uint()))
	case v.Kind() == reflect.Bool:
		return Bools(name, []bool{v.Bool()}).addTo(in)
	case v.Kind() == reflect.String:
		return Strings(name, []string{v.String()}).addTo(in)
	case v.Kind() == reflect.Pointer && v.IsNil():
		return addCell(in, name, nil)
	case v.Kind() == reflect.Pointer:
		return addCell(in, name, v.Elem().Interface())
	}
	return errorf(ErrInvalidArgument,
		"column %q is a %T, but must be a string, number, bool, time, duration or nil", name, value)
}
