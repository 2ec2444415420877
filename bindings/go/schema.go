package rforest

// #include <rforest.h>
import "C"

// A schema is what a model takes and gives. It never changes: a fit makes a new one.
type schema struct {
	features Table
	outputs  Table
	classes  []Column // for each output; nil in regression
}

// currentSchema needs the forest locked and open.
func (f *Forest) currentSchema() (*schema, error) {
	if s := f.schema.Load(); s != nil {
		return s, nil
	}
	features, err := receive(asTable, func(out **C.rf_table) error { return check(C.rf_features(f.handle, out)) })
	if err != nil {
		return nil, err
	}
	outputs, err := receive(asTable, func(out **C.rf_table) error { return check(C.rf_outputs(f.handle, out)) })
	if err != nil {
		return nil, err
	}
	s := &schema{features: features, outputs: outputs}
	for output := 0; output < len(outputs) && f.task != Regression; output++ {
		classes, err := receive(asColumn, func(out **C.rf_table) error {
			return check(C.rf_classes(f.handle, C.size_t(output), out))
		})
		if err != nil {
			return nil, err
		}
		s.classes = append(s.classes, classes)
	}
	f.schema.Store(s)
	return s, nil
}

// named reports whether every column has a name.
func named(columns Table) bool {
	_, anyUnnamed := columns.Column("")
	return !anyUnnamed
}
