package rforest

// #include <rforest.h>
import "C"

// Features gives a table of no rows with the names, kinds and levels of the model's x.
func (f *Forest) Features() (Table, error) {
	return inspect(f, asTable, func(out **C.rf_table) *C.rf_error { return C.rf_features(f.handle, out) })
}

// Outputs gives a table of no rows with the names, kinds and levels of the model's y.
func (f *Forest) Outputs() (Table, error) {
	return inspect(f, asTable, func(out **C.rf_table) *C.rf_error { return C.rf_outputs(f.handle, out) })
}

// Classes gives a row for each class of an output, in the order of the probability columns.
func (f *Forest) Classes(output int) (Column, error) {
	if err := notNegative("output", output); err != nil {
		return Column{}, err
	}
	return inspect(f, asColumn, func(out **C.rf_table) *C.rf_error {
		return C.rf_classes(f.handle, C.size_t(output), out)
	})
}

// A ParamValue is a forest's setting of one parameter, in text that [SetParam] accepts.
type ParamValue struct {
	Value   string // on a fitted forest, what the model was fitted with, the drawn seed included
	NextFit string
}

// Params gives every parameter's setting, by name.
func (f *Forest) Params() (map[string]ParamValue, error) {
	t, err := inspect(f, asTable, func(out **C.rf_table) *C.rf_error { return C.rf_get_params(f.handle, out) })
	if err != nil {
		return nil, err
	}
	params := map[string]ParamValue{}
	for row := 0; row < t.NRows(); row++ {
		params[t.text("name", row)] = ParamValue{Value: t.text("value", row), NextFit: t.text("next_fit", row)}
	}
	return params, nil
}

// A ParamInfo describes one of the library's parameters.
type ParamInfo struct {
	Name    string
	Values  string // what it accepts
	Default string
	Scope   string // "call" if it is a CallOption, otherwise "fit"
	Help    string
}

func paramInfoAt(t Table, row int) ParamInfo {
	return ParamInfo{
		Name:    t.text("name", row),
		Values:  t.text("values", row),
		Default: t.text("default", row),
		Scope:   t.text("scope", row),
		Help:    t.text("help", row),
	}
}

// ListParams describes every parameter of the library.
func ListParams() ([]ParamInfo, error) {
	return receive(asRecords(paramInfoAt), func(out **C.rf_table) error { return check(C.rf_list_params(out)) })
}
