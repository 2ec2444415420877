// Relay is Go's part in the cross-language test, whose driver describes its two commands.
package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"log"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"example.com/rforest"
)

func main() {
	var err error
	switch args := os.Args[1:]; {
	case len(args) == 3 && args[0] == "train":
		err = train(args[1], args[2])
	case len(args) == 5 && args[0] == "predict":
		err = predict(args[1], args[2], args[3], args[4])
	default:
		log.Fatal("usage: relay train ROWS MODEL | relay predict MODEL ROWS PREDICTIONS COPY")
	}
	if err != nil {
		log.Fatal(err)
	}
}

func train(rowsPath, modelPath string) error {
	x, y, err := readRows(rowsPath)
	if err != nil {
		return err
	}
	forest, err := rforest.New(rforest.Classification, rforest.NEstimators(25), rforest.RandomState(7),
		rforest.Cutoff(map[string]float64{"sí": 0.2, "否": 0.5, "peut-être": 0.3}))
	if err != nil {
		return err
	}
	defer forest.Close()
	if err := forest.Fit(context.Background(), x, y); err != nil {
		return err
	}
	return forest.Save(modelPath)
}

func predict(modelPath, rowsPath, predictionsPath, copyPath string) error {
	x, _, err := readRows(rowsPath)
	if err != nil {
		return err
	}
	forest, err := rforest.Load(modelPath)
	if err != nil {
		return err
	}
	defer forest.Close()
	predicted, err := forest.Predict(context.Background(), x)
	if err != nil {
		return err
	}
	probabilities, err := forest.PredictProba(context.Background(), x)
	if err != nil {
		return err
	}

	var lines strings.Builder
	for row, label := range predicted[0].Labels() {
		bits := map[string]uint64{}
		for i, class := range probabilities.Names {
			bits[class] = math.Float64bits(probabilities.Row(row)[i])
		}
		fmt.Fprintf(&lines, "%s\t%016x\t%016x\t%016x\n", label, bits["sí"], bits["否"], bits["peut-être"])
	}
	if err := os.WriteFile(predictionsPath, []byte(lines.String()), 0o644); err != nil {
		return err
	}
	return forest.Save(copyPath)
}

func readRows(path string) (x, y rforest.Data, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comma = '\t'
	records, err := reader.ReadAll()
	if err != nil {
		return nil, nil, err
	}
	cells := map[string][]string{}
	for _, record := range records[1:] {
		for i, name := range records[0] {
			cells[name] = append(cells[name], record[i])
		}
	}

	sizes, err := parse(cells["größe"], math.NaN(), func(s string) (float64, error) { return strconv.ParseFloat(s, 64) })
	if err != nil {
		return nil, nil, err
	}
	days, err := parse(cells["día"], time.Time{}, func(s string) (time.Time, error) { return time.Parse("2006-01-02", s) })
	if err != nil {
		return nil, nil, err
	}
	x = rforest.Join(rforest.Numbers("größe", sizes), rforest.Strings("城市", cells["城市"], ""), rforest.Times("día", days))
	return x, rforest.Strings("résultat", cells["résultat"]), nil
}

func parse[T any](cells []string, missing T, parseCell func(string) (T, error)) (values []T, err error) {
	values = make([]T, len(cells))
	for row, cell := range cells {
		if cell == "" {
			values[row] = missing
		} else if values[row], err = parseCell(cell); err != nil {
			return nil, err
		}
	}
	return values, nil
}
