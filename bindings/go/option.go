package rforest

import (
	"encoding/json"
	"strconv"
)

// An Option configures a [Forest].
type Option interface {
	unpack() setting
}

// A CallOption is an [Option] that takes effect at once on a fitted forest. Given to a single
// method, it holds for that call alone.
type CallOption interface {
	Option
	takesEffectAtOnce()
}

// A setting is a parameter as the library reads it, or a listener, or the fault in an option.
type setting struct {
	name, value string
	listen      func(*listeners)
	err         error
}

func (s setting) unpack() setting { return s }

type callSetting struct{ setting }

func (callSetting) takesEffectAtOnce() {}

type listeners struct {
	progress func(stage string, done float64)
	warning  func(message string)
}

// OnProgress has listener called about every 50 ms and when a stage ends; done runs from 0 to 1
// within each stage. It runs on the calling goroutine, inside the method, and so must not use the
// forest or call [runtime.Goexit].
func OnProgress(listener func(stage string, done float64)) CallOption {
	return callSetting{setting{listen: func(l *listeners) { l.progress = listener }}}
}

// OnWarning has listener called with each warning, on the calling goroutine, just before the
// method returns. Without it, warnings go to the standard logger.
func OnWarning(listener func(message string)) CallOption {
	return callSetting{setting{listen: func(l *listeners) { l.warning = listener }}}
}

// SetParam sets a parameter from text, such as a flag or a value from [Forest.Params]. A single
// method accepts it only for a parameter whose scope is "call".
func SetParam(name, value string) CallOption { return callSetting{text(name, value)} }

func text[S ~string](name string, value S) setting { return setting{name: name, value: string(value)} }

func flag(name string, value bool) setting { return text(name, strconv.FormatBool(value)) }

func count(name string, value int) setting { return text(name, strconv.Itoa(value)) }

// limit writes 0 as the word for no limit.
func limit(name string, value int, ifZero string) setting {
	if value == 0 {
		return text(name, ifZero)
	}
	return count(name, value)
}

func number(name string, value float64) setting {
	return text(name, strconv.FormatFloat(value, 'g', -1, 64))
}

// fraction keeps the library from reading the value as a count.
func fraction(name string, value float64) setting {
	if value > 0 && value < 1 {
		return number(name, value)
	}
	return setting{err: errorf(ErrInvalidArgument, "%s is %v, which is not a fraction between 0 and 1", name, value)}
}

func fractionOrAll(name string, value float64) setting {
	if value == 1 {
		return text(name, "all")
	}
	return fraction(name, value)
}

// ByClass is a value for each class, by label, or by output and then by label. The label of a
// numeric class is its number in decimal.
type ByClass interface {
	map[string]float64 | map[string]map[string]float64
}

// object writes an empty map as the word for the parameter's default.
func object[M ByClass | map[string]Direction](name string, values M, ifEmpty string) setting {
	if len(values) == 0 {
		return text(name, ifEmpty)
	}
	encoded, err := json.Marshal(values)
	if err != nil {
		return setting{err: wrap(ErrInvalidArgument, name, err)}
	}
	return text(name, string(encoded))
}
