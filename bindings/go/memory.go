package rforest

// #include <stdlib.h>
// #include <rforest.h>
import "C"

import (
	"strings"
	"unsafe"
)

// first gives the address of a slice's array, or nil if it is empty.
func first[T any](values []T) *T {
	if len(values) == 0 {
		return nil
	}
	return &values[0]
}

func doubles(values []float64) *C.double { return (*C.double)(first(values)) }

// withStrings lends use a C copy of each text.
func withStrings(texts []string, use func(copies []*C.char) error) error {
	block := C.CString(strings.Join(texts, "\x00"))
	defer C.free(unsafe.Pointer(block))
	copies, offset := make([]*C.char, len(texts)), 0
	for i, text := range texts {
		if strings.IndexByte(text, 0) >= 0 {
			return errorf(ErrInvalidArgument, "the text %q has a NUL byte; remove it", text)
		}
		copies[i] = (*C.char)(unsafe.Add(unsafe.Pointer(block), offset))
		offset += len(text) + 1
	}
	return use(copies)
}

// withString lends use a C copy of the text.
func withString(text string, use func(*C.char) error) error {
	return withStrings([]string{text}, func(copies []*C.char) error { return use(copies[0]) })
}

// view gives the library's bytes without a copy. They are valid until rf_bytes_free.
func view(bytes *C.rf_bytes) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(C.rf_bytes_data(bytes))), C.rf_bytes_size(bytes))
}

// notNegative guards a conversion to size_t.
func notNegative(name string, value int) error {
	if value < 0 {
		return errorf(ErrInvalidArgument, "%s is %d, but cannot be negative", name, value)
	}
	return nil
}
