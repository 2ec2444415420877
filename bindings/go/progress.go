package rforest

// #include <rforest.h>
// int32_t rforestReportProgress(void *context, char *stage, double done);
import "C"

import (
	"runtime/cgo"
	"unsafe"
)

// A reporter passes the library's progress to a listener. A panic must not unwind through the
// library, so it cancels the call and is raised again afterwards.
type reporter struct {
	listener func(stage string, done float64)
	panicked any
}

// withProgress runs body while the call's progress listener, if it has one, is attached.
func (c *call) withProgress(body func(*call) error) error {
	if c.listeners.progress == nil {
		return body(c)
	}
	r := &reporter{listener: c.listeners.progress}
	handle := cgo.NewHandle(r)
	defer handle.Delete()
	var pinned pinner
	pinned.Pin(&handle)
	defer pinned.Unpin()

	callback := C.rf_progress(C.rforestReportProgress)
	if err := check(C.rf_call_set_progress(c.handle, callback, unsafe.Pointer(&handle))); err != nil {
		return err
	}
	err := body(c)
	if r.panicked != nil {
		panic(r.panicked)
	}
	return err
}

//export rforestReportProgress
func rforestReportProgress(context unsafe.Pointer, stage *C.char, done C.double) (cancel C.int32_t) {
	r := (*cgo.Handle)(context).Value().(*reporter)
	defer func() {
		if value := recover(); value != nil {
			r.panicked, cancel = value, 1
		}
	}()
	r.listener(C.GoString(stage), float64(done))
	return 0
}
