// Bench times the Go binding for compare.py, which describes the arguments.
package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"strconv"
	"time"

	"example.com/rforest"
)

const nLevels, nSingleRows = 20, 2000

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func generate[T any](count int, item func(int) T) []T {
	items := make([]T, count)
	for i := range items {
		items[i] = item(i)
	}
	return items
}

func seconds(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

func asColumns(rows []float64, fields []rforest.Field) rforest.Data {
	nRows := len(rows) / len(fields)
	return rforest.Join(generate(len(fields), func(j int) rforest.Data {
		cells := generate(nRows, func(i int) float64 { return rows[i*len(fields)+j] })
		if fields[j].Levels == nil {
			return rforest.Numbers(fields[j].Name, cells)
		}
		codes := generate(nRows, func(i int) int32 { return int32(cells[i]) })
		return rforest.Categories(fields[j].Name, codes, fields[j].Levels)
	})...)
}

func main() {
	argument := func(i int) int { return must(strconv.Atoi(os.Args[i])) }
	nRows, nColumns, nCategorical, threads := argument(2), argument(3), argument(4), argument(5)
	numbers := make([]float64, nRows*(nColumns+1))
	check(binary.Read(bytes.NewReader(must(os.ReadFile(os.Args[1]))), binary.LittleEndian, numbers))
	rows, labels := numbers[:nRows*nColumns], numbers[nRows*nColumns:]
	names := generate(nColumns, func(j int) string { return fmt.Sprint("x", j) })
	fields := generate(nColumns, func(j int) rforest.Field { return rforest.Field{Name: names[j]} })
	for j := nColumns - nCategorical; j < nColumns; j++ {
		fields[j].Levels = generate(nLevels, strconv.Itoa)
	}
	x := rforest.RowMajor(rows, nColumns, names...)
	if os.Args[6] == "columns" {
		x = asColumns(rows, fields)
	}
	ctx, cancel := context.WithCancel(context.Background()) // one that can be cancelled costs more
	defer cancel()

	var forest *rforest.Forest
	fit := func() {
		forest = must(rforest.New(rforest.Classification,
			rforest.NEstimators(100), rforest.RandomState(1), rforest.NJobs(threads)))
		check(forest.Fit(ctx, x, rforest.Numbers("y", labels)))
	}
	fit()
	for questions := bufio.NewScanner(os.Stdin); questions.Scan(); {
		switch questions.Text() {
		case "fit":
			check(forest.Close())
			fmt.Println(seconds(fit))
		case "predict":
			fmt.Println(seconds(func() { must(forest.PredictProba(ctx, x)) }))
		case "row":
			predictor := must(forest.Bind(fields, rforest.Field{Name: "y", Levels: []string{"0", "1"}}))
			fmt.Println(seconds(func() {
				var out [2]float64
				for row := 0; row < nSingleRows; row++ {
					check(predictor.PredictProba(rows[row*nColumns:][:nColumns], out[:]))
				}
			}) / nSingleRows)
		default:
			probabilities, sum := must(forest.PredictProba(ctx, x)), 0.0
			for row := 0; row < nRows; row++ {
				sum += probabilities.Row(row)[1]
			}
			fmt.Println(sum)
		}
	}
}
