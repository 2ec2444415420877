package rforest_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log"
	"math"

	"example.com/rforest"
)

func Example() {
	ctx := context.Background()
	x := rforest.Join(
		rforest.Numbers("grams", []float64{150, 170, 160, 2100, 1900, 2400}),
		rforest.Strings("colour", []string{"red", "red", "green", "green", "yellow", "green"}),
	)
	y := rforest.Strings("fruit", []string{"apple", "apple", "apple", "melon", "melon", "melon"})

	forest, err := rforest.New(rforest.Classification, rforest.NEstimators(200), rforest.RandomState(1))
	if err != nil {
		log.Fatal(err)
	}
	defer forest.Close()
	if err := forest.Fit(ctx, x, y); err != nil {
		log.Fatal(err)
	}

	predicted, err := forest.PredictRow(ctx, rforest.Row{"grams": 2000, "colour": "yellow"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(predicted[0].Label)
	// Output: melon
}

// trainedForest tells an apple, a lemon and a melon apart by "size", "colour" and "noise".
func trainedForest() *rforest.Forest {
	forest := must(rforest.New(rforest.Classification, rforest.RandomState(1)))
	if err := forest.Fit(context.Background(), orchard.x(), orchard.y()); err != nil {
		log.Fatal(err)
	}
	return forest
}

func ExampleForest_Bind() {
	forest := trainedForest()
	defer forest.Close()

	// These orders are the program's own, and hold for any model that it is given.
	const red, yellow = 0, 1
	kinds := []string{"melon", "lemon", "apple"}
	predictor, err := forest.Bind(
		[]rforest.Field{{Name: "colour", Levels: []string{red: "red", yellow: "yellow"}}, {Name: "size"}, {Name: "noise"}},
		rforest.Field{Name: "kind", Levels: kinds},
	)
	if err != nil {
		log.Fatal(err)
	}

	var kind [1]float64
	if err := predictor.Predict([]float64{yellow, 20, math.NaN()}, kind[:]); err != nil {
		log.Fatal(err)
	}
	fmt.Println(kinds[int(kind[0])])
	// Output: lemon
}

func ExampleForest_Importance() {
	forest := trainedForest()
	defer forest.Close()

	importances, err := forest.Importance(context.Background(), rforest.ImpurityImportance, nil, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, importance := range importances {
		fmt.Println(importance.Feature, importance.Value > 0.2)
	}
	// Output:
	// size true
	// colour true
	// noise false
}

func ExampleRead() {
	forest := trainedForest()
	defer forest.Close()

	var model bytes.Buffer
	if _, err := forest.WriteTo(&model); err != nil {
		log.Fatal(err)
	}
	copied, err := rforest.Read(&model)
	if err != nil {
		log.Fatal(err)
	}
	defer copied.Close()
	fmt.Println(copied.Task(), copied.NTrees())
	// Output: classification 100
}

func ExampleCode() {
	forest := trainedForest()
	defer forest.Close()

	_, err := forest.PredictRow(context.Background(), rforest.Row{"size": 20, "noise": nil})
	fmt.Println(errors.Is(err, rforest.ErrSchemaMismatch))
	fmt.Println(err)
	// Output:
	// true
	// rforest: the row has no key "colour"; give nil if it is missing
}
