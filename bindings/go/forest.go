package rforest

// #cgo pkg-config: rforest
// #include <rforest.h>
import "C"

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Version gives the C library's version, as "major.minor.patch".
func Version() string { return C.GoString(C.rf_version()) }

// A Task is what a forest learns.
type Task string

// The tasks. An unsupervised forest has no y: it learns to tell "real" rows from "synthetic" ones.
const (
	Classification Task = "classification"
	Regression     Task = "regression"
	Unsupervised   Task = "unsupervised"
)

// A Forest is parameters, plus a model once fitted or loaded.
//
// It is safe for use by many goroutines. A method that changes it, such as [Forest.Fit],
// [Forest.Set] or [Forest.Close], waits for those that are running and holds back new ones. All
// others run side by side.
type Forest struct {
	task Task

	mutex     sync.RWMutex
	handle    *C.rf_forest // nil once closed
	listeners listeners
	schema    atomic.Pointer[schema] // of the current model; nil until first needed
}

// New makes an unfitted forest.
func New(task Task, options ...Option) (*Forest, error) {
	return open(options, func(out **C.rf_forest) error {
		return withString(string(task), func(task *C.char) error { return check(C.rf_create(task, out)) })
	})
}

func open(options []Option, produce func(out **C.rf_forest) error) (*Forest, error) {
	var handle *C.rf_forest
	if err := produce(&handle); err != nil {
		return nil, err
	}
	f := &Forest{task: Task(C.GoString(C.rf_task(handle))), handle: handle}
	runtime.SetFinalizer(f, (*Forest).Close)
	if err := f.Set(options...); err != nil {
		f.Close()
		return nil, err
	}
	return f, nil
}

// Close frees the forest once the methods that are running have returned. Later ones give
// [ErrClosed]. Closing again, or closing nil, does nothing, and the error is always nil.
//
// A forest that is never closed is freed when it is collected, but the collector does not see its
// size.
func (f *Forest) Close() error {
	if f == nil {
		return nil
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.handle != nil {
		C.rf_free(f.handle)
		f.handle = nil
		runtime.SetFinalizer(f, nil)
	}
	return nil
}

// Set applies options in order, up to the first that fails. A [CallOption] takes effect at once,
// and any other at the next fit.
func (f *Forest) Set(options ...Option) error {
	return f.writing(func() error {
		for _, option := range options {
			err := apply(option, &f.listeners, func(name, value *C.char) *C.rf_error {
				return C.rf_set_param(f.handle, name, value)
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// Fit grows a model of y from x. Several columns in y mean several outputs; y is nil for an
// unsupervised forest. A fit that fails or is cancelled leaves the earlier model in place.
func (f *Forest) Fit(ctx context.Context, x, y Data, options ...CallOption) error {
	return f.run(ctx, f.remodelling, options, x, y, nil, func(c *call) error {
		return check(C.rf_fit(f.handle, c.x.table, c.y.table, c.handle))
	})
}

// Task gives what the forest learns.
func (f *Forest) Task() Task { return f.task }

// NTrees gives the number of trees in the model, or 0 if the forest is unfitted or closed.
func (f *Forest) NTrees() int {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	if f.handle == nil {
		return 0
	}
	return int(C.rf_n_trees(f.handle))
}

// reading runs use while the forest is open and cannot change.
func (f *Forest) reading(use func() error) error {
	f.mutex.RLock()
	defer f.mutex.RUnlock()
	return f.ifOpen(use)
}

// writing runs use while the forest is open and nothing else uses it.
func (f *Forest) writing(use func() error) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.ifOpen(use)
}

// remodelling is like writing, for a use that may replace the model.
func (f *Forest) remodelling(use func() error) error {
	return f.writing(func() error {
		defer f.schema.Store(nil)
		return use()
	})
}

func (f *Forest) ifOpen(use func() error) error {
	if f.handle == nil {
		return errorf(ErrClosed, "the forest is closed")
	}
	return use()
}

// inspect gives the table of a library function that only reads the forest.
func inspect[T any](f *Forest, decode decoder[T], produce func(out **C.rf_table) *C.rf_error) (T, error) {
	return receive(decode, func(out **C.rf_table) error {
		return f.reading(func() error { return check(produce(out)) })
	})
}
