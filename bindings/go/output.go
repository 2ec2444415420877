package rforest

// #include <rforest.h>
import "C"

// A decoder copies a table of the library into Go memory.
type decoder[T any] func(*C.rf_table) (T, error)

// receive decodes and frees the table that produce gives.
func receive[T any](decode decoder[T], produce func(out **C.rf_table) error) (T, error) {
	var table *C.rf_table
	if err := produce(&table); err != nil {
		var none T
		return none, err
	}
	defer C.rf_table_free(table)
	return decode(table)
}

func columnNames(table *C.rf_table) []string {
	return generate(int(C.rf_table_n_columns(table)), func(column int) string {
		return C.GoString(C.rf_table_column_name(table, C.size_t(column)))
	})
}

func asTable(table *C.rf_table) (Table, error) {
	nRows := C.rf_table_n_rows(table)
	names := columnNames(table)
	result := make(Table, len(names))
	for i, name := range names {
		index := C.size_t(i)
		column := Column{Name: name, Kind: Kind(C.rf_table_column_kind(table, index)), Values: make([]float64, nRows)}
		if column.Kind != Numeric {
			column.Levels = generate(int(C.rf_table_n_levels(table, index)), func(level int) string {
				return C.GoString(C.rf_table_level(table, index, C.size_t(level)))
			})
		}
		if err := check(C.rf_table_copy_column(table, index, doubles(column.Values), nRows)); err != nil {
			return nil, err
		}
		result[i] = column
	}
	return result, nil
}

func asColumn(table *C.rf_table) (Column, error) {
	columns, err := asTable(table)
	if err != nil {
		return Column{}, err
	}
	return columns[0], nil
}

func asMatrix(table *C.rf_table) (Matrix, error) {
	size := C.rf_table_n_rows(table) * C.rf_table_n_columns(table)
	values := make([]float64, size)
	if err := check(C.rf_table_copy(table, rowMajor, doubles(values), size)); err != nil {
		return Matrix{}, err
	}
	return Matrix{Names: columnNames(table), Values: values}, nil
}

// asRecords makes a record of each row.
func asRecords[T any](record func(t Table, row int) T) decoder[[]T] {
	return func(table *C.rf_table) ([]T, error) {
		t, err := asTable(table)
		if err != nil {
			return nil, err
		}
		return generate(t.NRows(), func(row int) T { return record(t, row) }), nil
	}
}
