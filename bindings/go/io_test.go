package rforest_test

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/iotest"

	"example.com/rforest"
)

func TestFileAndStreamHoldTheSameModel(t *testing.T) {
	forest := fruitClassifier(t)
	path := filepath.Join(t.TempDir(), "mödel.rforest")
	succeeds(t, forest.Save(path))
	model := must(os.ReadFile(path))
	same(t, modelBytes(forest), model)
	same(t, must(forest.WriteTo(io.Discard)), int64(len(model)))

	for _, loaded := range []*rforest.Forest{
		must(rforest.Load(path, rforest.NJobs(1))),
		must(rforest.Read(iotest.OneByteReader(bytes.NewReader(model)), rforest.NJobs(1))),
	} {
		same(t, loaded.Task(), rforest.Classification)
		same(t, must(loaded.Params())["n_jobs"].Value, "1")
		same(t, must(loaded.PredictProba(ctx, orchard.x())), must(forest.PredictProba(ctx, orchard.x())))
		succeeds(t, loaded.Close())
	}
}

func TestCutModelIsCorrupt(t *testing.T) {
	model := modelBytes(fruitClassifier(t))
	for _, size := range []int{0, 3, len(model) - 1} {
		fails(t, errorOf(rforest.Read(bytes.NewReader(model[:size]))), rforest.ErrCorruptModel)
	}
}

func TestStreamErrorsKeepTheirCause(t *testing.T) {
	reader, writer := io.Pipe()
	succeeds(t, reader.Close())
	for _, err := range []error{errorOf(rforest.Read(reader)), errorOf(fruitClassifier(t).WriteTo(writer))} {
		fails(t, err, rforest.ErrIOFailed)
		fails(t, err, io.ErrClosedPipe)
	}
}

func TestAbsentPathIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "absent", "model")
	fails(t, fruitClassifier(t).Save(path), rforest.ErrIOFailed, path)
	fails(t, fruitClassifier(t).Save(path), fs.ErrNotExist)
	fails(t, errorOf(rforest.Load(path)), rforest.ErrIOFailed, path)
	fails(t, errorOf(rforest.Load(path)), fs.ErrNotExist)
}
