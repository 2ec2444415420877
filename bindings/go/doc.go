// Package rforest fits and serves random forests through the rforest C library, which it finds
// with pkg-config.
//
// Make a [Forest] with [New], [Load] or [Read], and close it when done. Its methods take [Data],
// made from slices by [Numbers], [Strings], [RowMajor] and the like, and give plain Go values that
// outlive the forest. To serve one row at a time, use [Forest.PredictRow] or [Forest.Bind].
//
// A missing number is NaN. Rows, columns, levels, trees and nodes count from 0. Times are seconds
// since 1970 UTC and durations are seconds, so a model means the same in C, R and Java.
//
// Every error matches one [Code] under [errors.Is]. A method stopped by its context also matches
// the context's error.
package rforest
