package rforest_test

import (
	"math"
	"testing"

	"example.com/rforest"
)

func TestOutOfBagResultsAgree(t *testing.T) {
	forest := fruitClassifier(t, rforest.NEstimators(50), rforest.MaxDepth(2))
	figures := must(forest.OOB())[0]
	predicted := must(forest.OOBPredict(ctx, orchard.x(), orchard.y()))[0]
	same(t, figures.NRows, 200)
	near(t, figures.Score, shareEqual(predicted.Labels(), orchard.kind), 1e-12)
	same(t, must(forest.OOBCurve()).Row(49), []float64{50, figures.Error})

	proba := must(forest.OOBPredictProba(ctx, orchard.x(), orchard.y()))
	counts := [][]float64{{0, 0, 0}, {0, 0, 0}, {0, 0, 0}}
	for row, kind := range orchard.kind {
		class, p := int(predicted.Values[row]), proba.Row(row)
		same(t, p[class], math.Max(p[0], math.Max(p[1], p[2])))
		counts[map[string]int{"apple": 0, "lemon": 1, "melon": 2}[kind]][class]++
	}
	confusion := must(forest.OOBConfusion(0))
	same(t, confusion.Classes, []string{"apple", "lemon", "melon"})
	same(t, confusion.Weights, counts)
	errors := confusion.ClassErrors
	near(t, figures.BalancedError, (errors[0]+errors[1]+errors[2])/3, 1e-12)
}

func TestTwoClassesHaveEveryFigure(t *testing.T) {
	isMelon := make([]bool, len(orchard.kind))
	for row, kind := range orchard.kind {
		isMelon[row] = kind == "melon"
	}
	figures := must(fitted(t, rforest.Classification, orchard.x(), rforest.Bools("melon", isMelon)).OOB())[0]
	near(t, figures.AUC, 1, 0.05)
	near(t, figures.AveragePrecision, 1, 0.05)
	near(t, figures.Brier, 0, 0.1)
}

func TestTuningTriesEachCandidate(t *testing.T) {
	forest := unfitted(t, rforest.Classification)
	tune := func(by rforest.Figure, candidates ...rforest.Option) ([]rforest.Trial, error) {
		return forest.TuneMaxFeatures(ctx, orchard.x(), orchard.y(), by, candidates)
	}
	trials := must(tune(rforest.ByBrier, rforest.MaxFeaturesFraction(1), rforest.MaxFeatures(1)))
	same(t, []int{len(trials), trials[0].MaxFeatures, trials[1].MaxFeatures}, []int{2, 1, 3})
	same(t, trials[1].Figures, must(fruitClassifier(t, rforest.MaxFeatures(3)).OOB())[0])
	same(t, trials[1].Best, trials[1].Brier < trials[0].Brier)
	same(t, trials[0].Best, !trials[1].Best)

	same(t, len(must(tune(rforest.ByError))) > 1, true)
	same(t, must(tune("")), must(tune(rforest.ByError)))
	fails(t, errorOf(tune(rforest.ByError, rforest.MaxDepth(2))), rforest.ErrInvalidArgument, "candidate 0")
	fails(t, errorOf(tune(rforest.ByError, rforest.MaxFeaturesFraction(2))), rforest.ErrInvalidArgument, "fraction")
}

func TestEveryKindOfImportancePutsNoiseLast(t *testing.T) {
	forest := fruitClassifier(t)
	for _, kind := range []rforest.ImportanceKind{
		rforest.ImpurityImportance, rforest.PermutationImportance, rforest.CorrectedImportance,
	} {
		importance := must(forest.Importance(ctx, kind, orchard.x(), orchard.y()))
		size, colour, noise := importance[0], importance[1], importance[2]
		same(t, noise.Feature, "noise")
		same(t, noise.Value < math.Min(size.Value, colour.Value), true)
		same(t, size.StdError > 0, kind == rforest.PermutationImportance)
		same(t, colour.ByClass["lemon"] > colour.ByClass["melon"], kind == rforest.PermutationImportance)
	}
}

func TestProximityCountsSharedLeaves(t *testing.T) {
	forest, few := fruitClassifier(t), newFruit(3)
	leaves := must(forest.Apply(ctx, orchard.x()))
	proximity := must(forest.Proximity(ctx, few.x(), orchard.x()))
	same(t, []int{proximity.NRows(), len(proximity.Names)}, []int{3, 200})
	for other, got := range proximity.Row(2) {
		shared := 0.0
		for tree, leaf := range leaves.Row(other) {
			if leaf == leaves.Row(2)[tree] {
				shared++
			}
		}
		near(t, got, shared/20, 1e-6)
	}
	same(t, must(forest.Proximity(ctx, orchard.x(), nil)).Row(2), proximity.Row(2))

	for row, neighbours := range must(forest.Nearest(ctx, few.x(), orchard.x(), 200)) {
		want := make([]float64, 200)
		for _, neighbour := range neighbours {
			same(t, neighbour.Proximity > 0, true)
			want[neighbour.Row] = neighbour.Proximity
		}
		same(t, want, proximity.Row(row))
	}
}

func TestOutOfBagProximityIsHigherWithinAClass(t *testing.T) {
	sums := map[bool]float64{}
	for other, proximity := range must(fruitClassifier(t).OOBProximity(ctx, orchard.x(), orchard.y())).Row(0) {
		sums[orchard.kind[other] == orchard.kind[0]] += proximity
	}
	same(t, sums[true] > 5*sums[false], true)
}

func TestMislabelledRowIsTheOutlierOfItsClass(t *testing.T) {
	labels := append([]string(nil), orchard.kind...)
	labels[9] = map[string]string{"apple": "melon", "lemon": "melon", "melon": "lemon"}[labels[9]]
	scores := must(fruitClassifier(t).Outliers(ctx, orchard.x(), rforest.Strings("kind", labels)))
	// Each class has its own scale, and Breiman takes 10 to mark an outlier.
	for row, score := range scores {
		same(t, labels[row] != labels[9] || row == 9 || score < scores[9]/2, true)
	}
	same(t, scores[9] > 10, true)
	same(t, len(scores), 200)
}

func TestUnsupervisedForestScalesItsRows(t *testing.T) {
	forest := fitted(t, rforest.Unsupervised, orchard.x(), nil)
	same(t, must(forest.Classes(0)).Labels(), []string{"real", "synthetic"})
	points := must(forest.Scaling(ctx, orchard.x(), 2))
	same(t, points.Names, []string{"dim1", "dim2"})
	same(t, points.NRows(), 200)
}

func TestImputedDataIsReadyToFit(t *testing.T) {
	gappy := newFruit(200)
	gappy.size[4] = nan // only y tells whether it is below 60
	forest := unfitted(t, rforest.Classification, rforest.ImputeMethod(rforest.FromPrediction))
	filled, rounds, err := forest.ImputeWithRounds(ctx, gappy.x(), gappy.y())
	succeeds(t, err)
	same(t, filled, must(forest.Impute(ctx, gappy.x(), gappy.y())))
	same(t, filled[0].Values[4] < 60, orchard.size[4] < 60)
	same(t, filled[1].Labels(), orchard.colour)
	same(t, rounds[0].NumericChange >= 0, true)
	same(t, rounds[0].CategoricalChange, nan)
	succeeds(t, forest.Fit(ctx, filled, gappy.y()))
}

func TestNewRowsAreImputedFromTheReference(t *testing.T) {
	columns := func(size, price []float64) rforest.Data {
		return rforest.Join(rforest.Numbers("size", size), rforest.Numbers("price", price))
	}
	forest := unfitted(t, rforest.Classification, rforest.ImputeMethod(rforest.FromPrediction))
	x := columns([]float64{90}, []float64{nan})
	filled := must(forest.ImputeFrom(ctx, x, columns(orchard.size, orchard.price), orchard.y()))
	near(t, filled[1].Values[0], 270, 20)
}
