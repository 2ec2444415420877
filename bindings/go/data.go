package rforest

import (
	"math"
	"sort"
	"time"
)

// Data is columns of equal length, as a [Forest] takes them. The functions that make Data borrow
// their slices, which must not change while a method reads them. A fault in Data, such as columns
// of different lengths, is reported by the method that is given it.
//
// New data is matched to a model by column name when both have names, otherwise by position.
// Levels are matched by label.
type Data interface {
	addTo(*input) error
}

type dataFunc func(*input) error

func (f dataFunc) addTo(in *input) error { return f(in) }

// A Number is a type that the library reads in place. Missing is NaN, or a signed type's least
// value.
type Number interface {
	float64 | float32 | int | int64 | int32 | uint8
}

// Join puts columns side by side.
func Join(parts ...Data) Data {
	return dataFunc(func(in *input) error {
		for i, part := range parts {
			if part == nil {
				return errorf(ErrInvalidArgument, "part %d of the data is nil", i)
			}
			if err := part.addTo(in); err != nil {
				return err
			}
		}
		return nil
	})
}

// Numbers is a numeric column, passed without a copy. The name may be empty.
func Numbers[T Number](name string, values []T) Data {
	return dataFunc(func(in *input) error { return addNumeric(in, name, values) })
}

// RowMajor is a matrix stored row after row, passed without a copy. Give a name for each column,
// or none.
func RowMajor[T Number](values []T, nColumns int, names ...string) Data {
	return dataFunc(func(in *input) error { return addMatrix(in, names, nColumns, rowMajor, values) })
}

// ColumnMajor is like [RowMajor], for a matrix stored column after column.
func ColumnMajor[T Number](values []T, nColumns int, names ...string) Data {
	return dataFunc(func(in *input) error { return addMatrix(in, names, nColumns, columnMajor, values) })
}

// Rows is like [RowMajor], for a slice of rows, which it copies. With no rows, it needs the names
// to know its columns.
func Rows[T Number](rows [][]T, names ...string) Data {
	return dataFunc(func(in *input) error {
		nColumns := len(names)
		if len(rows) > 0 {
			nColumns = len(rows[0])
		}
		values := make([]T, 0, len(rows)*nColumns)
		for i, row := range rows {
			if len(row) != nColumns {
				return errorf(ErrInvalidArgument, "row %d has %d values, but row 0 has %d", i, len(row), nColumns)
			}
			values = append(values, row...)
		}
		return addMatrix(in, names, nColumns, rowMajor, values)
	})
}

// Strings is a categorical column whose levels are its distinct values, in sorted order, except
// those listed as missing, such as "" or "NA".
func Strings(name string, values []string, missing ...string) Data {
	return dataFunc(func(in *input) error {
		var levels []string
		numbers := map[string]int32{} // in order of appearance
		for _, text := range missing {
			numbers[text] = missingCode
		}
		codes := mapped(values, func(value string) int32 {
			number, seen := numbers[value]
			if !seen {
				number = int32(len(levels))
				numbers[value] = number
				levels = append(levels, value)
			}
			return number
		})

		sort.Strings(levels)
		ranks := make([]int32, len(levels))
		for rank, level := range levels {
			ranks[numbers[level]] = int32(rank)
		}
		for row, number := range codes {
			if number != missingCode {
				codes[row] = ranks[number]
			}
		}
		return in.addLevels(name, Categorical, codes, levels)
	})
}

// Categories is a categorical column of indices into levels, passed without a copy. A negative
// code is missing.
func Categories(name string, codes []int32, levels []string) Data {
	return dataFunc(func(in *input) error { return in.addLevels(name, Categorical, codes, levels) })
}

// OrderedCategories is like [Categories], for levels whose order matters.
func OrderedCategories(name string, codes []int32, levels []string) Data {
	return dataFunc(func(in *input) error { return in.addLevels(name, Ordered, codes, levels) })
}

// Bools is a numeric column of 0 for false and 1 for true.
func Bools(name string, values []bool) Data {
	return converted(name, values, func(value bool) uint8 {
		if value {
			return 1
		}
		return 0
	})
}

// Times is a numeric column of seconds since 1970 UTC. The zero time is missing.
func Times(name string, values []time.Time) Data {
	return converted(name, values, func(t time.Time) float64 {
		if t.IsZero() {
			return math.NaN()
		}
		return float64(t.Unix()) + float64(t.Nanosecond())/1e9
	})
}

// Durations is a numeric column of seconds.
func Durations(name string, values []time.Duration) Data {
	return converted(name, values, time.Duration.Seconds)
}

// Weighted gives each row of x a weight. A row of weight 0 is absent.
func Weighted(x Data, weights []float64) Data {
	return Join(x, dataFunc(func(in *input) error { return in.setWeights(weights) }))
}

// Grouped puts each row of x in a group, such as the patient of a visit. The rows of a group are
// drawn and left out together.
func Grouped[K comparable](x Data, groups []K) Data {
	return Join(x, dataFunc(func(in *input) error {
		numbers := map[K]int32{}
		return in.setGroups(mapped(groups, func(group K) int32 {
			if _, seen := numbers[group]; !seen {
				numbers[group] = int32(len(numbers))
			}
			return numbers[group]
		}))
	}))
}

func converted[T any, N Number](name string, values []T, convert func(T) N) Data {
	return dataFunc(func(in *input) error { return addNumeric(in, name, mapped(values, convert)) })
}

func mapped[T, U any](values []T, convert func(T) U) []U {
	result := make([]U, len(values))
	for i, value := range values {
		result[i] = convert(value)
	}
	return result
}
