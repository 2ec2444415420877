package rforest_test

import (
	"math"
	"sort"
	"strings"
	"testing"

	"example.com/rforest"
)

func shareEqual(a, b []string) float64 {
	equal := 0.0
	for i := range a {
		if a[i] == b[i] {
			equal++
		}
	}
	return equal / float64(len(a))
}

func TestClassifierLearnsAndScores(t *testing.T) {
	forest, fresh := fruitClassifier(t), newFruit(1000)
	kind, found := must(forest.Predict(ctx, fresh.x())).Column("kind")
	same(t, found, true)
	accuracy := shareEqual(kind.Labels(), fresh.kind)
	near(t, accuracy, 1, 0.05)

	figures := must(forest.Score(ctx, fresh.x(), fresh.y()))[0]
	near(t, figures.Score, accuracy, 1e-12)
	near(t, figures.Error, 1-accuracy, 1e-12)
	same(t, figures.NRows, 1000)
	same(t, figures.AUC, nan)
}

func TestFormsOfProbabilityAgree(t *testing.T) {
	forest := fruitClassifier(t)
	proba := must(forest.PredictProba(ctx, orchard.x()))
	logs := must(forest.PredictLogProba(ctx, orchard.x()))
	margins := must(forest.DecisionFunction(ctx, orchard.x()))
	same(t, proba.Names, must(forest.Classes(0)).Labels())
	same(t, proba.NRows(), 200)
	for row := 0; row < proba.NRows(); row++ {
		p := proba.Row(row)
		near(t, math.Exp(logs.Row(row)[0]), p[0], 1e-12)
		near(t, margins.Row(row)[0], p[0]-math.Max(p[1], p[2]), 1e-12)
	}
}

func TestRegressionIsTheMeanOfItsTrees(t *testing.T) {
	forest := fruitRegressor(t)
	sum := 0.0
	for _, tree := range must(forest.PredictTrees(ctx, orchard.x())) {
		sum += tree.Values[7]
	}
	near(t, must(forest.Predict(ctx, orchard.x()))[0].Values[7], sum/20, 1e-3)
}

func TestSchemaKeepsNamesKindsAndLevels(t *testing.T) {
	forest := fruitClassifier(t)
	features := must(forest.Features())
	same(t, features.Names(), []string{"size", "colour", "noise"})
	same(t, features[1].Kind.String(), "categorical")
	same(t, features[1].Levels, []string{"grün", "red", "yellow"})
	same(t, must(forest.Outputs())[0].Levels, []string{"apple", "lemon", "melon"})
}

func goesLeft(node rforest.Node, row rforest.Row) bool {
	if node.LeftLevels == nil {
		return row[node.Feature].(float64) <= node.Threshold
	}
	sort.Strings(node.LeftLevels)
	i := sort.SearchStrings(node.LeftLevels, row[node.Feature].(string))
	return i < len(node.LeftLevels) && node.LeftLevels[i] == row[node.Feature]
}

func TestWalkingTheNodesReachesTheAppliedLeaf(t *testing.T) {
	const tree = 3
	forest := fruitClassifier(t)
	nodes, leaves := must(forest.TreeNodes(tree)), must(forest.Apply(ctx, orchard.x()))
	votes := must(forest.PredictTrees(ctx, orchard.x()))[tree]
	for row := range orchard.kind {
		at, depth := 0, 0
		for ; !nodes[at].IsLeaf(); depth++ {
			if goesLeft(nodes[at], orchard.row(row)) {
				at = nodes[at].Left
			} else {
				at = nodes[at].Right
			}
		}
		same(t, leaves.Row(row)[tree], float64(at))
		same(t, nodes[at].Depth, depth)
		same(t, nodes[at].Values[votes.Label(row)], 1)
	}
}

func TestGraphvizStopsAtTheDepthGiven(t *testing.T) {
	forest := fruitClassifier(t)
	whole, top := must(forest.TreeGraphviz(0, 0)), must(forest.TreeGraphviz(0, 1))
	same(t, strings.Count(whole, "->"), len(must(forest.TreeNodes(0)))-1)
	same(t, strings.Count(top, "->") < strings.Count(whole, "->"), true)
}

func TestNegativeIndicesAreRefused(t *testing.T) {
	forest := fruitClassifier(t)
	for _, err := range []error{
		errorOf(forest.Classes(-1)),
		errorOf(forest.OOBConfusion(-1)),
		errorOf(forest.TreeNodes(-1)),
		errorOf(forest.TreeGraphviz(-1, 0)),
		errorOf(forest.TreeGraphviz(0, -1)),
		errorOf(forest.Nearest(ctx, orchard.x(), nil, -1)),
		errorOf(forest.Scaling(ctx, orchard.x(), -1)),
		errorOf(forest.PartialDependence(ctx, orchard.x(), []string{"size"}, -1)),
		forest.FitRange(ctx, orchard.x(), orchard.y(), -1, 1),
		forest.FitRange(ctx, orchard.x(), orchard.y(), 0, -1),
		forest.Grow(ctx, orchard.x(), orchard.y(), -1),
	} {
		fails(t, err, rforest.ErrInvalidArgument, "-1")
	}
}
