package rforest

// #include <rforest.h>
import "C"

import (
	"fmt"
	"unsafe"
)

const (
	rowMajor    = C.RF_ROW_MAJOR
	columnMajor = C.RF_COLUMN_MAJOR
	missingCode = -1
)

// An input is Data as a table of the library, with the Go arrays that it borrows.
type input struct {
	table    *C.rf_table // nil until the first column fixes the number of rows
	nRows    int
	borrowed pinner
}

// fill leaves the table nil for nil data.
func (in *input) fill(data Data) error {
	if data == nil {
		return nil
	}
	if err := data.addTo(in); err != nil {
		return err
	}
	if in.table == nil {
		return errorf(ErrInvalidArgument, "the data has no columns")
	}
	return nil
}

func (in *input) free() {
	C.rf_table_free(in.table)
	in.borrowed.Unpin()
}

// expectRows checks the length of what is about to be added, which describe names in an error. The
// library cannot see an array's length, so this is what keeps it in bounds.
func (in *input) expectRows(nRows int, describe func() string) error {
	if in.table == nil {
		var table *C.rf_table
		if err := check(C.rf_table_create(C.size_t(nRows), &table)); err != nil {
			return err
		}
		in.table, in.nRows = table, nRows
	}
	if nRows != in.nRows {
		return errorf(ErrInvalidArgument, "%s has %d rows, but the first column has %d", describe(), nRows, in.nRows)
	}
	return nil
}

// borrow pins an array of nRows rows.
func borrow[T any](in *input, values []T, nRows int, describe func() string) (*T, error) {
	if err := in.expectRows(nRows, describe); err != nil {
		return nil, err
	}
	if len(values) == 0 {
		return nil, nil
	}
	in.borrowed.Pin(&values[0])
	return &values[0], nil
}

// nextColumn describes the column about to be added.
func (in *input) nextColumn(name string) func() string {
	return func() string {
		if name == "" {
			return fmt.Sprintf("column %d", C.rf_table_n_columns(in.table))
		}
		return fmt.Sprintf("column %q", name)
	}
}

func typeOf[T Number]() C.int32_t {
	var zero T
	switch any(zero).(type) {
	case float64:
		return C.RF_FLOAT64
	case float32:
		return C.RF_FLOAT32
	case uint8:
		return C.RF_UINT8
	}
	if unsafe.Sizeof(zero) == 4 {
		return C.RF_INT32
	}
	return C.RF_INT64
}

func addNumeric[T Number](in *input, name string, values []T) error {
	array, err := borrow(in, values, len(values), in.nextColumn(name))
	if err != nil {
		return err
	}
	return withString(name, func(name *C.char) error {
		return check(C.rf_table_add_numeric(in.table, name, typeOf[T](), unsafe.Pointer(array)))
	})
}

func checkColumns(nColumns int, names []string) error {
	if nColumns < 1 {
		return errorf(ErrInvalidArgument, "the matrix has %d columns, but needs at least 1", nColumns)
	}
	if len(names) != 0 && len(names) != nColumns {
		return errorf(ErrInvalidArgument, "the matrix has %d columns, but %d names", nColumns, len(names))
	}
	return nil
}

func theMatrix() string { return "the matrix" }

func addMatrix[T Number](in *input, names []string, nColumns int, layout C.int32_t, values []T) error {
	if err := checkColumns(nColumns, names); err != nil {
		return err
	}
	if len(values)%nColumns != 0 {
		return errorf(ErrInvalidArgument, "%d values do not fill rows of %d columns", len(values), nColumns)
	}
	array, err := borrow(in, values, len(values)/nColumns, theMatrix)
	if err != nil {
		return err
	}
	return withStrings(names, func(names []*C.char) error {
		return check(C.rf_table_add_matrix(in.table, first(names), C.size_t(nColumns), typeOf[T](), layout,
			unsafe.Pointer(array)))
	})
}

func (in *input) addLevels(name string, kind Kind, codes []int32, levels []string) error {
	array, err := borrow(in, codes, len(codes), in.nextColumn(name))
	if err != nil {
		return err
	}
	return withStrings(append([]string{name}, levels...), func(texts []*C.char) error {
		name, levels, nLevels := texts[0], first(texts[1:]), C.size_t(len(levels))
		if kind == Ordered {
			return check(C.rf_table_add_ordered(in.table, name, (*C.int32_t)(array), levels, nLevels))
		}
		return check(C.rf_table_add_categorical(in.table, name, (*C.int32_t)(array), levels, nLevels))
	})
}

func (in *input) setWeights(weights []float64) error {
	array, err := borrow(in, weights, len(weights), func() string { return "the slice of weights" })
	if err != nil {
		return err
	}
	return check(C.rf_table_set_weights(in.table, (*C.double)(array)))
}

func (in *input) setGroups(groups []int32) error {
	array, err := borrow(in, groups, len(groups), func() string { return "the slice of groups" })
	if err != nil {
		return err
	}
	return check(C.rf_table_set_groups(in.table, (*C.int32_t)(array)))
}
