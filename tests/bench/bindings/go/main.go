// Bench times the Go binding for compare.py. Arguments: DATA N_ROWS N_COLUMNS THREADS REPEATS.
package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"log"
	"math"
	"os"
	"strconv"
	"time"

	"example.com/rforest"
)

const nSingleRows, nRowPasses = 2000, 30

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func leastSeconds(repeats int, work func()) float64 {
	least := math.Inf(1)
	for ; repeats > 0; repeats-- {
		start := time.Now()
		work()
		least = math.Min(least, time.Since(start).Seconds())
	}
	return least
}

func main() {
	argument := func(i int) int { return must(strconv.Atoi(os.Args[i])) }
	nRows, nColumns, threads, repeats := argument(2), argument(3), argument(4), argument(5)
	numbers := make([]float64, nRows*(nColumns+1))
	check(binary.Read(bytes.NewReader(must(os.ReadFile(os.Args[1]))), binary.LittleEndian, numbers))
	rows, labels := numbers[:nRows*nColumns], numbers[nRows*nColumns:]
	names, fields := make([]string, nColumns), make([]rforest.Field, nColumns)
	for i := range names {
		names[i] = fmt.Sprint("x", i)
		fields[i].Name = names[i]
	}
	ctx, cancel := context.WithCancel(context.Background()) // one that can be cancelled costs more
	defer cancel()

	forest := new(rforest.Forest)
	fmt.Println("fit", leastSeconds(repeats, func() {
		check(forest.Close())
		forest = must(rforest.New(rforest.Classification,
			rforest.NEstimators(100), rforest.RandomState(1), rforest.NJobs(threads)))
		check(forest.Fit(ctx, rforest.RowMajor(rows, nColumns, names...), rforest.Numbers("y", labels)))
	}))

	var probabilities rforest.Matrix
	fmt.Println("predict", leastSeconds(repeats, func() {
		probabilities = must(forest.PredictProba(ctx, rforest.RowMajor(rows, nColumns, names...)))
	}))

	predictor := must(forest.Bind(fields, rforest.Field{Name: "y", Levels: []string{"0", "1"}}))
	fmt.Println("row", leastSeconds(nRowPasses, func() {
		var out [2]float64
		for row := 0; row < nSingleRows; row++ {
			check(predictor.PredictProba(rows[row*nColumns:][:nColumns], out[:]))
		}
	})/nSingleRows)

	sum := 0.0
	for row := 0; row < nRows; row++ {
		sum += probabilities.Row(row)[1]
	}
	fmt.Printf("check %.6f\n", sum)
}
