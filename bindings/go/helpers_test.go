package rforest_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand"
	"strings"
	"testing"

	"example.com/rforest"
)

var (
	ctx = context.Background()
	nan = math.NaN()
)

// fruit is generated data whose kind follows size and colour, and whose price follows size.
type fruit struct {
	size, noise, price []float64
	colour, kind       []string
}

func newFruit(nRows int) fruit {
	random := rand.New(rand.NewSource(1))
	var f fruit
	for row := 0; row < nRows; row++ {
		size, colour := float64(random.Intn(100)), []string{"red", "grün", "yellow"}[random.Intn(3)]
		kind := "melon"
		if size < 60 {
			kind = map[string]string{"red": "apple", "grün": "apple", "yellow": "lemon"}[colour]
		}
		f.size, f.noise, f.price = append(f.size, size), append(f.noise, random.Float64()), append(f.price, 3*size)
		f.colour, f.kind = append(f.colour, colour), append(f.kind, kind)
	}
	return f
}

func (f fruit) x() rforest.Data {
	return rforest.Join(
		rforest.Numbers("size", f.size), rforest.Strings("colour", f.colour), rforest.Numbers("noise", f.noise))
}

func (f fruit) y() rforest.Data { return rforest.Strings("kind", f.kind) }

func (f fruit) row(i int) rforest.Row {
	return rforest.Row{"size": f.size[i], "colour": f.colour[i], "noise": f.noise[i]}
}

var orchard = newFruit(200)

// must is for calls whose failure leaves nothing to test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// errorOf drops a call's result.
func errorOf[T any](_ T, err error) error { return err }

func fails(t *testing.T, err, kind error, mentions ...string) {
	t.Helper()
	if !errors.Is(err, kind) {
		t.Fatalf("got error %v, want %v", err, kind)
	}
	for _, word := range mentions {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("error %q does not mention %q", err, word)
		}
	}
}

// same compares by printed form, which is exact for floats and takes NaN as equal to itself.
func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if g, w := fmt.Sprintf("%#v", got), fmt.Sprintf("%#v", want); g != w {
		t.Errorf("got  %.600s\nwant %.600s", g, w)
	}
}

func near(t *testing.T, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("got %v, want %v ± %v", got, want, tolerance)
	}
}

func unfitted(t *testing.T, task rforest.Task, options ...rforest.Option) *rforest.Forest {
	t.Helper()
	forest, err := rforest.New(task, append([]rforest.Option{rforest.NEstimators(20), rforest.RandomState(1)}, options...)...)
	succeeds(t, err)
	t.Cleanup(func() { forest.Close() })
	return forest
}

func fitted(t *testing.T, task rforest.Task, x, y rforest.Data, options ...rforest.Option) *rforest.Forest {
	t.Helper()
	forest := unfitted(t, task, options...)
	succeeds(t, forest.Fit(ctx, x, y))
	return forest
}

func fruitClassifier(t *testing.T, options ...rforest.Option) *rforest.Forest {
	t.Helper()
	return fitted(t, rforest.Classification, orchard.x(), orchard.y(), options...)
}

func (f fruit) prices() rforest.Data { return rforest.Numbers("price", f.price) }

func fruitRegressor(t *testing.T, options ...rforest.Option) *rforest.Forest {
	t.Helper()
	return fitted(t, rforest.Regression, orchard.x(), orchard.prices(), options...)
}

func modelBytes(forest *rforest.Forest) []byte {
	var model bytes.Buffer
	must(forest.WriteTo(&model))
	return model.Bytes()
}

func collectWarnings(warnings *[]string) rforest.CallOption {
	return rforest.OnWarning(func(message string) { *warnings = append(*warnings, message) })
}
