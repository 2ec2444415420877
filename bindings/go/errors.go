package rforest

// #include <rforest.h>
import "C"

import "fmt"

// A Code is a kind of failure. Test for one with [errors.Is].
type Code int

// The kinds of failure.
const (
	ErrInvalidArgument Code = C.RF_INVALID_ARGUMENT
	ErrNotFitted       Code = C.RF_NOT_FITTED
	ErrSchemaMismatch  Code = C.RF_SCHEMA_MISMATCH
	ErrLimitExceeded   Code = C.RF_LIMIT_EXCEEDED
	ErrIOFailed        Code = C.RF_IO_FAILED
	ErrCorruptModel    Code = C.RF_CORRUPT_MODEL
	ErrNewerFormat     Code = C.RF_NEWER_FORMAT
	ErrOutOfMemory     Code = C.RF_OUT_OF_MEMORY
	ErrCancelled       Code = C.RF_CANCELLED
	ErrInternal        Code = C.RF_INTERNAL
	ErrClosed          Code = -1
)

var codeNames = map[Code]string{
	ErrInvalidArgument: "invalid argument",
	ErrNotFitted:       "not fitted",
	ErrSchemaMismatch:  "schema mismatch",
	ErrLimitExceeded:   "limit exceeded",
	ErrIOFailed:        "input or output failed",
	ErrCorruptModel:    "corrupt model",
	ErrNewerFormat:     "newer model format",
	ErrOutOfMemory:     "out of memory",
	ErrCancelled:       "cancelled",
	ErrInternal:        "internal error",
	ErrClosed:          "closed",
}

func (c Code) Error() string { return "rforest: " + codeNames[c] }

// An Error says what went wrong and where.
type Error struct {
	Code    Code
	Message string
	cause   error
}

func (e *Error) Error() string { return "rforest: " + e.Message }

// Is reports whether target is the error's code.
func (e *Error) Is(target error) bool { return target == e.Code }

// Unwrap gives the error of the context, file or stream that caused this one, if any.
func (e *Error) Unwrap() error { return e.cause }

func errorf(code Code, format string, args ...any) error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

func wrap(code Code, what string, cause error) error {
	return &Error{Code: code, Message: what + ": " + cause.Error(), cause: cause}
}

// check turns the result of a library function into an error, and frees it.
func check(failure *C.rf_error) error {
	if failure == nil {
		return nil
	}
	defer C.rf_error_free(failure)
	return &Error{
		Code:    Code(C.rf_error_code(failure)),
		Message: C.GoString(C.rf_error_message(failure)),
	}
}
