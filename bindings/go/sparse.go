package rforest

// #include <rforest.h>
import "C"

import "unsafe"

// An Index is a type for positions in a sparse matrix.
type Index interface {
	int | int64 | int32
}

// CSR is a sparse matrix by rows, which is copied but never made dense. Row i has the entries from
// starts[i] up to starts[i+1], each with its column in indices. A cell with no entry is 0. Give a
// name for each column, or none.
func CSR[I Index, T Number](starts, indices []I, values []T, nColumns int, names ...string) Data {
	return sparse[I, T]{rowMajor, len(starts) - 1, nColumns, names, starts, indices, values}
}

// CSC is like [CSR], by columns: indices holds each entry's row.
func CSC[I Index, T Number](starts, indices []I, values []T, nRows int, names ...string) Data {
	return sparse[I, T]{columnMajor, nRows, len(starts) - 1, names, starts, indices, values}
}

type sparse[I Index, T Number] struct {
	layout          C.int32_t
	nRows, nColumns int
	names           []string
	starts, indices []I
	values          []T
}

func (s sparse[I, T]) addTo(in *input) error {
	if err := s.checkBounds(); err != nil {
		return err
	}
	if err := checkColumns(s.nColumns, s.names); err != nil {
		return err
	}
	if err := in.expectRows(s.nRows, theMatrix); err != nil {
		return err
	}
	starts := mapped(s.starts, func(start I) C.int64_t { return C.int64_t(start) })
	indices := make([]C.int32_t, len(s.indices))
	for i, index := range s.indices {
		if indices[i] = C.int32_t(index); I(indices[i]) != index {
			return errorf(ErrInvalidArgument, "indices[%d] is %d, which is outside the matrix", i, index)
		}
	}
	return withStrings(s.names, func(names []*C.char) error {
		return check(C.rf_table_add_sparse(in.table, first(names), C.size_t(s.nColumns), typeOf[T](), s.layout,
			first(starts), first(indices), unsafe.Pointer(first(s.values))))
	})
}

// checkBounds makes the checks that need the slices' lengths. The library makes the rest.
func (s sparse[I, T]) checkBounds() error {
	if len(s.indices) != len(s.values) {
		return errorf(ErrInvalidArgument, "the matrix has %d indices, but %d values", len(s.indices), len(s.values))
	}
	if len(s.starts) == 0 || int64(s.starts[len(s.starts)-1]) != int64(len(s.values)) {
		return errorf(ErrInvalidArgument, "starts must end with the number of values, %d", len(s.values))
	}
	for i, start := range s.starts {
		if start < 0 || int64(start) > int64(len(s.values)) {
			return errorf(ErrInvalidArgument, "starts[%d] is %d, but there are %d values", i, start, len(s.values))
		}
	}
	return notNegative("nRows", s.nRows)
}
