package rforest

// #include <rforest.h>
import "C"

import (
	"math"
	"strconv"
	"strings"
)

// A Kind says what a column holds.
type Kind int

// The kinds of column.
const (
	Numeric     Kind = C.RF_NUMERIC
	Categorical Kind = C.RF_CATEGORICAL
	Ordered     Kind = C.RF_ORDERED
)

func (k Kind) String() string {
	return map[Kind]string{Numeric: "numeric", Categorical: "categorical", Ordered: "ordered"}[k]
}

// A Column is one column of a result. It is also [Data].
type Column struct {
	Name   string
	Kind   Kind
	Levels []string  // nil for a numeric column
	Values []float64 // numbers, or indices into Levels; NaN is missing
}

// Label gives a row's level, or its number in decimal, or "" if it is missing.
func (c Column) Label(row int) string {
	switch value := c.Values[row]; {
	case math.IsNaN(value):
		return ""
	case c.Kind == Numeric:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		return c.Levels[int(value)]
	}
}

// Labels gives the [Column.Label] of every row.
func (c Column) Labels() []string { return generate(len(c.Values), c.Label) }

func (c Column) addTo(in *input) error {
	if c.Kind == Numeric {
		return addNumeric(in, c.Name, c.Values)
	}
	codes := make([]int32, len(c.Values))
	for row, value := range c.Values {
		switch {
		case math.IsNaN(value):
			codes[row] = missingCode
		case isIndex(value, len(c.Levels)):
			codes[row] = int32(value)
		default:
			return notALevel(c.Name, row, value, len(c.Levels))
		}
	}
	return in.addLevels(c.Name, c.Kind, codes, c.Levels)
}

func isIndex(value float64, n int) bool {
	return value >= 0 && value < float64(n) && value == math.Trunc(value)
}

func notALevel(column string, row int, value float64, nLevels int) error {
	return errorf(ErrInvalidArgument,
		"column %q has %v in row %d, but takes NaN or an index into its %d levels", column, value, row, nLevels)
}

// A Table is a result whose columns have names and kinds. It is also [Data].
type Table []Column

// NRows gives the number of rows.
func (t Table) NRows() int {
	if len(t) == 0 {
		return 0
	}
	return len(t[0].Values)
}

// Names gives the columns' names.
func (t Table) Names() []string { return mapped(t, func(c Column) string { return c.Name }) }

// Column finds a column by name.
func (t Table) Column(name string) (column Column, found bool) {
	for _, column := range t {
		if column.Name == name {
			return column, true
		}
	}
	return Column{}, false
}

func (t Table) addTo(in *input) error {
	return Join(mapped(t, func(c Column) Data { return c })...).addTo(in)
}

// number gives NaN if there is no such column.
func (t Table) number(column string, row int) float64 {
	if c, found := t.Column(column); found {
		return c.Values[row]
	}
	return math.NaN()
}

// integer gives -1 for a missing cell.
func (t Table) integer(column string, row int) int {
	if value := t.number(column, row); !math.IsNaN(value) {
		return int(value)
	}
	return -1
}

func (t Table) text(column string, row int) string {
	c, _ := t.Column(column)
	return c.Label(row)
}

// family gives a row's cells in the columns named prefix+key, by key; nil if there are none.
func (t Table) family(prefix string, row int) map[string]float64 {
	var cells map[string]float64
	for _, column := range t {
		if strings.HasPrefix(column.Name, prefix) {
			if cells == nil {
				cells = map[string]float64{}
			}
			cells[column.Name[len(prefix):]] = column.Values[row]
		}
	}
	return cells
}

// A Matrix is a result of numbers alone. It is also [Data].
type Matrix struct {
	Names  []string  // one for each column; "" if it has none
	Values []float64 // row after row
}

// NRows gives the number of rows.
func (m Matrix) NRows() int {
	if len(m.Names) == 0 {
		return 0
	}
	return len(m.Values) / len(m.Names)
}

// Row gives a row without a copy.
func (m Matrix) Row(row int) []float64 {
	end := (row + 1) * len(m.Names)
	return m.Values[end-len(m.Names) : end : end]
}

func (m Matrix) addTo(in *input) error {
	return addMatrix(in, m.Names, len(m.Names), rowMajor, m.Values)
}

func generate[T any](n int, item func(int) T) []T {
	items := make([]T, n)
	for i := range items {
		items[i] = item(i)
	}
	return items
}
