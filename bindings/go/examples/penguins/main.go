// Penguins learns the species of the Palmer penguins, saves the model, and predicts one penguin.
//
//	penguins penguins.csv penguins.rforest
package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"log"
	"math"
	"os"
	"strconv"

	"example.com/rforest"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: penguins CSV_FILE MODEL_FILE")
	}
	if err := run(context.Background(), os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, csvPath, modelPath string) error {
	x, y, err := readPenguins(csvPath)
	if err != nil {
		return err
	}
	forest, err := rforest.New(rforest.Classification, rforest.RandomState(1))
	if err != nil {
		return err
	}
	defer forest.Close()
	if err := forest.Fit(ctx, x, y); err != nil {
		return err
	}
	figures, err := forest.OOB()
	if err != nil {
		return err
	}
	predicted, err := forest.PredictRow(ctx, rforest.Row{
		"island": "Biscoe", "bill_length_mm": 48.5, "bill_depth_mm": 15,
		"flipper_length_mm": 219, "body_mass_g": 5100, "sex": nil,
	})
	if err != nil {
		return err
	}
	fmt.Printf("Out-of-bag error: %.1f%%\nA large penguin on Biscoe: %s\n", 100*figures[0].Error, predicted[0].Label)
	return forest.Save(modelPath)
}

func readPenguins(path string) (x, y rforest.Data, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer file.Close()
	records, err := csv.NewReader(file).ReadAll()
	if err != nil {
		return nil, nil, err
	}
	if len(records) == 0 {
		return nil, nil, fmt.Errorf("%s is empty", path)
	}

	var features []rforest.Data
	for i, name := range records[0] {
		var cells []string
		for _, record := range records[1:] {
			cells = append(cells, record[i])
		}
		switch name {
		case "species":
			y = rforest.Strings(name, cells)
		case "island", "sex":
			features = append(features, rforest.Strings(name, cells))
		default:
			numbers, err := parseNumbers(cells)
			if err != nil {
				return nil, nil, fmt.Errorf("column %q: %w", name, err)
			}
			features = append(features, rforest.Numbers(name, numbers))
		}
	}
	return rforest.Join(features...), y, nil
}

func parseNumbers(cells []string) (numbers []float64, err error) {
	numbers = make([]float64, len(cells))
	for row, cell := range cells {
		if cell == "" {
			numbers[row] = math.NaN()
		} else if numbers[row], err = strconv.ParseFloat(cell, 64); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}
