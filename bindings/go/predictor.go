package rforest

// #include <rforest.h>
//
// // Go 1.19 allocates to check an argument of an incomplete type, but not a void pointer.
// static rf_error *predict_into(const void *forest, int32_t what, const double *rows, size_t n_rows,
//                               size_t n_columns, double *out, size_t capacity) {
//   return rf_predict_into(forest, what, rows, n_rows, n_columns, out, capacity);
// }
import "C"

import (
	"context"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A Field is one of the caller's own columns. If it has Levels, its values are indices into them.
type Field struct {
	Name   string
	Levels []string
}

// A Predictor predicts rows by position, in the caller's own order of columns, levels and classes.
// It is safe for use by many goroutines. If its forest is fitted again, it binds to the new model.
type Predictor struct {
	forest            *Forest
	features, outputs []Field
	nClasses          int // the caller's, over all outputs
	plan              atomic.Pointer[plan]
}

// Bind makes a [Predictor] for rows that hold the given features, and results that hold the given
// outputs. A classifier's output lists its classes as Levels, numeric ones in decimal.
//
// It is an error if the model needs a feature or can predict a class that is not listed. Features
// that the model lacks are ignored, and classes that it lacks get probability 0. A model without
// names is matched by position.
func (f *Forest) Bind(features []Field, outputs ...Field) (*Predictor, error) {
	if len(outputs) == 0 {
		return nil, errorf(ErrInvalidArgument, "no output is bound; give a field for y")
	}
	if name, found := repeated(fieldNames(features), ""); found {
		return nil, errorf(ErrInvalidArgument, "column %q is bound twice", name)
	}
	p := &Predictor{forest: f, features: mapped(features, Field.clone), outputs: mapped(outputs, Field.clone)}
	for _, fields := range [][]Field{features, outputs} {
		for _, field := range fields {
			if level, found := repeated(field.Levels); found {
				return nil, errorf(ErrInvalidArgument, "column %q has the level %q twice", field.Name, level)
			}
		}
	}
	for _, output := range outputs {
		p.nClasses += len(output.Levels)
	}
	err := f.reading(func() error {
		_, err := p.currentPlan()
		return err
	})
	if err != nil {
		return nil, err
	}
	return p, nil
}

func (f Field) clone() Field { return Field{Name: f.Name, Levels: append([]string(nil), f.Levels...)} }

// repeated finds a text that occurs twice and is not exempt.
func repeated(texts []string, exempt ...string) (string, bool) {
	last, isExempt := indexOf(texts), indexOf(exempt)
	for i, text := range texts {
		if _, allowed := isExempt[text]; last[text] != i && !allowed {
			return text, true
		}
	}
	return "", false
}

// Predict fills out with a value for each bound output: a number, or the index of a class among
// the output's Levels. rows holds one row, or several in turn; NaN is missing.
//
// It runs on the calling thread and does not allocate, unless a row has a level that the model
// does not know by that exact label. Such a call is slower, and acts as [Forest.Predict] does.
func (p *Predictor) Predict(rows, out []float64) error {
	return p.predict(C.RF_VALUES, rows, out, len(p.outputs))
}

// PredictProba is like [Predictor.Predict], but gives a probability for each of the Levels of each
// bound output.
func (p *Predictor) PredictProba(rows, out []float64) error {
	if p.nClasses == 0 {
		return errorf(ErrInvalidArgument, "a regression forest has no probabilities")
	}
	return p.predict(C.RF_PROBABILITIES, rows, out, p.nClasses)
}

// The library sees only these buffers, so the caller's slices may stay on its stack.
var buffers = sync.Pool{New: func() any { return new([]float64) }}

func (p *Predictor) predict(what C.int32_t, rows, out []float64, outWidth int) error {
	width := len(p.features)
	nRows := len(rows) / width
	if len(rows)%width != 0 {
		return errorf(ErrInvalidArgument, "%d values do not fill rows of the %d bound features", len(rows), width)
	}
	if len(out) != nRows*outWidth {
		return errorf(ErrInvalidArgument, "out has length %d, but %d rows need %d", len(out), nRows, nRows*outWidth)
	}
	buffer := buffers.Get().(*[]float64)
	defer buffers.Put(buffer)

	plan, results, err := p.byIndex(what, rows, buffer)
	if err == nil && plan == nil {
		plan, results, err = p.byLabel(what, rows)
	}
	if err != nil {
		return err
	}
	for row, modelWidth := 0, plan.width(what); row < nRows; row++ {
		from, to := results[row*modelWidth:][:modelWidth], out[row*outWidth:][:outWidth]
		if what == C.RF_VALUES {
			plan.decodeValues(from, to)
		} else {
			plan.decodeProbabilities(from, to)
		}
	}
	return nil
}

// width gives the number of results that the model gives a row.
func (p *plan) width(what C.int32_t) int {
	if what == C.RF_VALUES {
		return len(p.schema.outputs)
	}
	return p.nClasses
}

// byIndex gives the model's results, inside buffer, and the plan that decodes them. The plan is nil
// if a row cannot be written in the model's indices.
func (p *Predictor) byIndex(what C.int32_t, rows []float64, buffer *[]float64) (used *plan, results []float64, err error) {
	err = p.forest.reading(func() error {
		plan, err := p.currentPlan()
		if err != nil {
			return err
		}
		nRows, nColumns := len(rows)/len(p.features), len(plan.features)
		size := nRows * (nColumns + plan.width(what))
		if len(*buffer) < size {
			*buffer = make([]float64, size)
		}
		encoded := (*buffer)[:nRows*nColumns]
		for row := 0; row < nRows; row++ {
			if !plan.encode(rows[row*len(p.features):], encoded[row*nColumns:]) {
				return nil
			}
		}
		used, results = plan, (*buffer)[len(encoded):size]
		return check(C.predict_into(unsafe.Pointer(p.forest.handle), what, doubles(encoded), C.size_t(nRows),
			C.size_t(nColumns), doubles(results), C.size_t(len(results))))
	})
	return used, results, err
}

// byLabel is like byIndex, but sends the rows as a table, so that the library matches their levels.
func (p *Predictor) byLabel(what C.int32_t, rows []float64) (used *plan, results []float64, err error) {
	f, width := p.forest, len(p.features)
	fields := make(Table, width)
	for i, field := range p.features {
		values := make([]float64, len(rows)/width)
		for row := range values {
			values[row] = rows[row*width+i]
		}
		fields[i] = Column{Name: field.Name, Levels: field.Levels, Values: values}
	}
	var current *plan
	x := dataFunc(func(in *input) (err error) {
		if current, err = p.currentPlan(); err != nil {
			return err
		}
		return current.pick(fields).addTo(in)
	})
	matrix, err := query(context.Background(), f, nil, x, nil, nil, asMatrix, func(c *call, out **C.rf_table) error {
		if what == C.RF_VALUES {
			return check(C.rf_predict(f.handle, c.x.table, c.handle, out))
		}
		return check(C.rf_predict_proba(f.handle, c.x.table, c.handle, out))
	})
	return current, matrix.Values, err
}

// currentPlan needs the forest locked and open.
func (p *Predictor) currentPlan() (*plan, error) {
	s, err := p.forest.currentSchema()
	if err != nil {
		return nil, err
	}
	if plan := p.plan.Load(); plan != nil && plan.schema == s {
		return plan, nil
	}
	plan, err := newPlan(s, p.features, p.outputs)
	if err != nil {
		return nil, err
	}
	p.plan.Store(plan)
	return plan, nil
}
