//go:build go1.22

package rforest

import "runtime"

// A pinner lets C keep pointers into Go memory from one cgo call to the next.
type pinner = runtime.Pinner
