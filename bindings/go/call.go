package rforest

// #include <rforest.h>
import "C"

import (
	"context"
	"errors"
	"log"
)

// A call is one run of a library function that takes data.
type call struct {
	handle    *C.rf_call
	listeners listeners
	warnings  []string

	x, y, other input // a table is nil where no data was given
}

// run prepares a call and gives it to body under lock, which is f.reading or f.remodelling.
func (f *Forest) run(ctx context.Context, lock func(func() error) error, options []CallOption,
	x, y, other Data, body func(*call) error) error {
	if err := ctx.Err(); err != nil {
		return wrap(ErrCancelled, "not started", err)
	}
	c := new(call)
	err := lock(func() error {
		defer c.free()
		c.listeners = f.listeners
		if err := c.prepare(options, x, y, other); err != nil {
			return err
		}
		defer c.collectWarnings()
		defer c.cancelWhenDone(ctx)()
		return c.withProgress(body)
	})
	c.reportWarnings()
	if errors.Is(err, ErrCancelled) && ctx.Err() != nil {
		return wrap(ErrCancelled, "stopped", ctx.Err())
	}
	return err
}

// query gives the table of a library function that reads the forest and takes data.
func query[T any](ctx context.Context, f *Forest, options []CallOption, x, y, other Data,
	decode decoder[T], produce func(c *call, out **C.rf_table) error) (T, error) {
	return receive(decode, func(out **C.rf_table) error {
		return f.run(ctx, f.reading, options, x, y, other, func(c *call) error { return produce(c, out) })
	})
}

func (c *call) prepare(options []CallOption, x, y, other Data) error {
	var handle *C.rf_call
	if err := check(C.rf_call_create(&handle)); err != nil {
		return err
	}
	c.handle = handle
	for _, option := range options {
		err := apply(option, &c.listeners, func(name, value *C.char) *C.rf_error {
			return C.rf_call_set(c.handle, name, value)
		})
		if err != nil {
			return err
		}
	}
	if err := c.x.fill(x); err != nil {
		return err
	}
	if err := c.y.fill(y); err != nil {
		return err
	}
	return c.other.fill(other)
}

func (c *call) free() {
	c.x.free()
	c.y.free()
	c.other.free()
	C.rf_call_free(c.handle)
}

// cancelWhenDone cancels the call when ctx ends. Once stop returns, the call may be freed.
func (c *call) cancelWhenDone(ctx context.Context) (stop func()) {
	if ctx.Done() == nil {
		return func() {}
	}
	finished := make(chan struct{})
	go func() {
		select {
		case <-ctx.Done():
			C.rf_call_cancel(c.handle)
			<-finished
		case <-finished:
		}
	}()
	return func() { finished <- struct{}{} }
}

func (c *call) collectWarnings() {
	for {
		warning := C.rf_call_warning(c.handle, C.size_t(len(c.warnings)))
		if warning == nil {
			return
		}
		c.warnings = append(c.warnings, C.GoString(warning))
	}
}

func (c *call) reportWarnings() {
	for _, warning := range c.warnings {
		if c.listeners.warning != nil {
			c.listeners.warning(warning)
		} else {
			log.Print("rforest: ", warning)
		}
	}
}

// apply hands an option's listener to listeners, or its parameter to set.
func apply(option Option, listeners *listeners, set func(name, value *C.char) *C.rf_error) error {
	if option == nil {
		return errorf(ErrInvalidArgument, "an option is nil")
	}
	s := option.unpack()
	switch {
	case s.err != nil:
		return s.err
	case s.listen != nil:
		s.listen(listeners)
		return nil
	}
	return withStrings([]string{s.name, s.value}, func(texts []*C.char) error {
		return check(set(texts[0], texts[1]))
	})
}
