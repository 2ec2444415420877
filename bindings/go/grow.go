package rforest

// #include <rforest.h>
import "C"

import (
	"context"
	"unsafe"
)

// FitRange is like [Forest.Fit], but grows the nTrees trees from index firstTree, whatever
// [NEstimators] is. With one [RandomState], ranges merge into the forest that a single fit grows.
func (f *Forest) FitRange(ctx context.Context, x, y Data, firstTree, nTrees int, options ...CallOption) error {
	if err := notNegative("firstTree", firstTree); err != nil {
		return err
	}
	if err := notNegative("nTrees", nTrees); err != nil {
		return err
	}
	return f.run(ctx, f.remodelling, options, x, y, nil, func(c *call) error {
		return check(C.rf_fit_range(f.handle, c.x.table, c.y.table, C.size_t(firstTree), C.size_t(nTrees), c.handle))
	})
}

// Grow adds the next nTrees trees, with the parameters that the model was fitted with. x and y must
// be the training rows. The result is that of one fit with all the trees.
func (f *Forest) Grow(ctx context.Context, x, y Data, nTrees int, options ...CallOption) error {
	if err := notNegative("nTrees", nTrees); err != nil {
		return err
	}
	return f.run(ctx, f.remodelling, options, x, y, nil, func(c *call) error {
		return check(C.rf_grow(f.handle, c.x.table, c.y.table, C.size_t(nTrees), c.handle))
	})
}

// Merge adds copies of another forest's trees. Both must have the same task, features and outputs,
// but not the same training rows. It clears the out-of-bag figures; see [Forest.ComputeOOB].
func (f *Forest) Merge(from *Forest) error {
	if from == nil || from == f {
		return errorf(ErrInvalidArgument, "a merge needs a second forest")
	}
	// Locking in order of address keeps two opposite merges from waiting for each other.
	outer, inner := f.remodelling, from.reading
	if uintptr(unsafe.Pointer(from)) < uintptr(unsafe.Pointer(f)) {
		outer, inner = inner, outer
	}
	return outer(func() error {
		return inner(func() error { return check(C.rf_merge(f.handle, from.handle)) })
	})
}

// ComputeOOB computes the out-of-bag figures again, from the training rows, under the present
// voting.
func (f *Forest) ComputeOOB(ctx context.Context, x, y Data, options ...CallOption) error {
	return f.run(ctx, f.remodelling, options, x, y, nil, func(c *call) error {
		return check(C.rf_compute_oob(f.handle, c.x.table, c.y.table, c.handle))
	})
}
