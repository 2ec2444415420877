package rforest

// #include <rforest.h>
import "C"

import (
	"io"
	"os"
	"path/filepath"
	"unsafe"
)

// Load reads a model file, saved from any language, and applies options to the forest.
func Load(path string, options ...Option) (*Forest, error) {
	// The library's error could not match fs.ErrNotExist.
	if _, err := os.Stat(path); err != nil {
		return nil, wrap(ErrIOFailed, "cannot load the model", err)
	}
	return open(options, func(out **C.rf_forest) error {
		return withString(path, func(path *C.char) error { return check(C.rf_load(path, out)) })
	})
}

// Read is like [Load], for a model that fills r to its end.
func Read(r io.Reader, options ...Option) (*Forest, error) {
	model, err := io.ReadAll(r)
	if err != nil {
		return nil, wrap(ErrIOFailed, "cannot read the model", err)
	}
	return open(options, func(out **C.rf_forest) error {
		return check(C.rf_load_bytes(unsafe.Pointer(first(model)), C.size_t(len(model)), out))
	})
}

// Save writes the model to a new file beside path, syncs it and renames it, so that a reader sees
// the old model or the new one, never a part.
func (f *Forest) Save(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return wrap(ErrIOFailed, "cannot save the model as "+path, err)
	}
	return withString(path, func(path *C.char) error {
		return f.reading(func() error { return check(C.rf_save(f.handle, path)) })
	})
}

// WriteTo writes the same bytes as [Forest.Save]. It implements [io.WriterTo].
func (f *Forest) WriteTo(w io.Writer) (int64, error) {
	var model *C.rf_bytes
	if err := f.reading(func() error { return check(C.rf_save_bytes(f.handle, &model)) }); err != nil {
		return 0, err
	}
	defer C.rf_bytes_free(model)
	n, err := w.Write(view(model))
	if err != nil {
		err = wrap(ErrIOFailed, "cannot write the model", err)
	}
	return int64(n), err
}
