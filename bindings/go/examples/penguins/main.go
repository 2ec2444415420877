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
	"strings"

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

	var columns []rforest.Data
	for _, name := range []string{
		"species", "island", "bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g", "sex",
	} {
		column, err := columnNamed(name, records)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", path, err)
		}
		columns = append(columns, column)
	}
	return rforest.Join(columns[1:]...), columns[0], nil
}

func columnNamed(name string, records [][]string) (rforest.Data, error) {
	for i, heading := range records[0] {
		if !strings.EqualFold(strings.Trim(heading, " \ufeff"), name) {
			continue
		}
		var cells []string
		for _, record := range records[1:] {
			cells = append(cells, strings.TrimSpace(record[i]))
		}
		if name == "species" || name == "island" || name == "sex" {
			return rforest.Strings(name, cells, ""), nil
		}
		return parseNumbers(name, cells)
	}
	return nil, fmt.Errorf("no column %q among the comma-separated names %q", name, records[0])
}

func parseNumbers(name string, cells []string) (column rforest.Data, err error) {
	numbers := make([]float64, len(cells))
	for row, cell := range cells {
		if cell == "" {
			numbers[row] = math.NaN()
		} else if numbers[row], err = strconv.ParseFloat(cell, 64); err != nil {
			return nil, fmt.Errorf("line %d: %s is %q, not a number or empty", row+2, name, cell)
		}
	}
	return rforest.Numbers(name, numbers), nil
}
