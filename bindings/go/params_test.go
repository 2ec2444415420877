package rforest_test

import (
	"strings"
	"testing"

	"example.com/rforest"
)

// For each parameter, options and the values that the library then reports.
var offered = map[string][]struct {
	option rforest.Option
	value  string
}{
	"n_estimators": {{rforest.NEstimators(7), "7"}},
	"bootstrap":    {{rforest.Bootstrap(false), "false"}},
	"max_samples": {
		{rforest.MaxSamples(50), "50"},
		{rforest.MaxSamplesFraction(1), "all"},
		{rforest.MaxSamplesFraction(1e-7), "1e-07"},
		{rforest.MaxSamplesByClass(map[string]float64{"a": 5, "b": 0.5}), `{"a":5,"b":0.5}`},
		{rforest.MaxSamplesByClass(map[string]float64{}), "all"},
	},
	"sampling": {
		{rforest.Sampling(rforest.Stratified), "stratified"},
		{rforest.Sampling(rforest.Balanced), "balanced"},
		{rforest.Sampling(rforest.Uniform), "uniform"},
	},
	"oob_score": {{rforest.OOBScore(false), "false"}},
	"criterion": {{rforest.Criterion(rforest.Entropy), "entropy"}, {rforest.Criterion(rforest.Gini), "gini"}},
	"max_features": {
		{rforest.MaxFeatures(1), "1"},
		{rforest.MaxFeaturesFraction(1), "all"},
		{rforest.MaxFeaturesFraction(1.0 / 3), "0.3333333333333333"},
		{rforest.MaxFeaturesByRule(rforest.Sqrt), "sqrt"},
		{rforest.MaxFeaturesByRule(rforest.Log2), "log2"},
		{rforest.MaxFeaturesByRule(rforest.Third), "third"},
		{rforest.MaxFeaturesByRule(rforest.All), "all"},
	},
	"max_depth":                {{rforest.MaxDepth(3), "3"}, {rforest.MaxDepth(0), "none"}},
	"max_leaf_nodes":           {{rforest.MaxLeafNodes(8), "8"}, {rforest.MaxLeafNodes(0), "none"}},
	"min_samples_split":        {{rforest.MinSamplesSplit(4), "4"}, {rforest.MinSamplesSplitFraction(0.25), "0.25"}},
	"min_samples_leaf":         {{rforest.MinSamplesLeaf(5), "5"}, {rforest.MinSamplesLeafFraction(0.1), "0.1"}},
	"min_weight_fraction_leaf": {{rforest.MinWeightFractionLeaf(0.2), "0.2"}},
	"min_impurity_split":       {{rforest.MinImpuritySplit(0.30000000000000004), "0.30000000000000004"}},
	"min_impurity_decrease":    {{rforest.MinImpurityDecrease(5e-300), "5e-300"}},
	"split_search":             {{rforest.SplitSearch(rforest.Exact), "exact"}, {rforest.SplitSearch(rforest.Adaptive), "adaptive"}},
	"class_weight": {
		{rforest.ClassWeightBalanced(), "balanced"},
		{rforest.ClassWeight(map[string]float64{`<"否">`: 2}), `{"<\"否\">":2}`},
		{rforest.ClassWeight(map[string]map[string]float64{"y": {"a": 2}}), `{"y":{"a":2}}`},
		{rforest.ClassWeight(map[string]float64{}), "none"},
	},
	"impute_method": {
		{rforest.ImputeMethod(rforest.FromPrediction), "predictive"},
		{rforest.ImputeMethod(rforest.FromProximity), "proximity"},
	},
	"monotonic_cst": {
		{rforest.MonotonicCst(map[string]rforest.Direction{"a": rforest.Increasing, "b": rforest.Decreasing}), `{"a":1,"b":-1}`},
		{rforest.MonotonicCst(nil), "none"},
	},
	"quantiles":       {{rforest.Quantiles(true), "true"}},
	"impute_max_iter": {{rforest.ImputeMaxIter(3), "3"}},
	"random_state":    {{rforest.RandomState(1<<64 - 1), "18446744073709551615"}},
	"voting": {
		{rforest.Voting(rforest.MajorityVote), "majority"},
		{rforest.Voting(rforest.WeightedVote), "weighted"},
		{rforest.Voting(rforest.VetoVote), "veto"},
		{rforest.Voting(rforest.SoftVote), "soft"},
	},
	"cutoff": {
		{rforest.Cutoff(map[string]float64{"a": 0.25, "b": 0.75}), `{"a":0.25,"b":0.75}`},
		{rforest.Cutoff(map[string]float64{}), "equal"},
	},
	"unseen_levels": {
		{rforest.UnseenLevels(rforest.RefuseUnseen), "error"},
		{rforest.UnseenLevels(rforest.WarnOfUnseen), "warn"},
	},
	"n_jobs":  {{rforest.NJobs(1), "1"}, {rforest.NJobs(0), "all"}},
	"verbose": {{rforest.Verbose(true), "true"}},
}

func TestEveryParameterHasAnOptionOfItsScope(t *testing.T) {
	params := must(rforest.ListParams())
	same(t, len(params), len(offered))
	for _, param := range params {
		t.Run(param.Name, func(t *testing.T) {
			if len(offered[param.Name]) == 0 {
				t.Fatal("the library has this parameter, but the package has no option for it")
			}
			forest := unfitted(t, rforest.Classification)
			if param.Name == "quantiles" {
				forest = unfitted(t, rforest.Regression)
			}
			for _, example := range offered[param.Name] {
				succeeds(t, forest.Set(example.option))
				same(t, must(forest.Params())[param.Name].NextFit, example.value)
				_, isCallOption := example.option.(rforest.CallOption)
				same(t, isCallOption, param.Scope == "call")
			}
		})
	}
}

func TestReportedParametersRepeatAFit(t *testing.T) {
	original := must(rforest.New(rforest.Regression, rforest.NEstimators(5), rforest.Criterion(rforest.SquaredError)))
	defer original.Close()
	price := rforest.Numbers("price", orchard.price)
	succeeds(t, original.Fit(ctx, orchard.x(), price))

	var options []rforest.Option
	for name, param := range must(original.Params()) {
		options = append(options, rforest.SetParam(name, param.Value))
	}
	repeat := fitted(t, rforest.Regression, orchard.x(), price, options...)
	same(t, must(repeat.Predict(ctx, orchard.x())), must(original.Predict(ctx, orchard.x())))
}

func TestMaxSamplesOfOneIsEveryRow(t *testing.T) {
	for _, option := range []rforest.Option{rforest.MaxSamples(1), rforest.MaxSamplesFraction(1)} {
		root := must(fruitClassifier(t, option, rforest.Bootstrap(false)).TreeNodes(0))[0]
		same(t, root.NRows, len(orchard.kind))
	}
}

func TestBadOptionsAreRefusedByName(t *testing.T) {
	for mention, option := range map[string]rforest.Option{
		"n_estimators":     rforest.SetParam("n_estimator", "5"),
		"max_depth":        rforest.MaxDepth(-1),
		"max_features":     rforest.MaxFeaturesFraction(2),
		"max_samples":      rforest.MaxSamplesFraction(nan),
		"min_samples_leaf": rforest.MinSamplesLeafFraction(1),
		"cutoff":           rforest.Cutoff(map[string]float64{"a": nan}),
		"voting":           rforest.Voting("loud"),
		"NUL":              rforest.SetParam("max_depth", "3\x000"),
		"nil":              nil,
	} {
		fails(t, errorOf(rforest.New(rforest.Classification, option)), rforest.ErrInvalidArgument, mention)
	}
	fails(t, errorOf(rforest.New("ranking")), rforest.ErrInvalidArgument, "ranking")
}

func TestCallOptionHoldsForOneCall(t *testing.T) {
	forest := fruitClassifier(t, rforest.MaxDepth(1))
	lemons := func(options ...rforest.CallOption) int {
		return strings.Count(strings.Join(must(forest.Predict(ctx, orchard.x(), options...))[0].Labels(), " "), "lemon")
	}
	eager := rforest.Cutoff(map[string]float64{"apple": 1, "lemon": 1e-9, "melon": 1})
	usual := lemons()
	more := lemons(eager)
	if more <= usual {
		t.Errorf("a low cutoff gave %d lemons, against %d without", more, usual)
	}
	same(t, lemons(), usual)
	succeeds(t, forest.Set(eager))
	same(t, lemons(), more)
	fails(t, errorOf(forest.Predict(ctx, orchard.x(), rforest.SetParam("max_depth", "2"))), rforest.ErrInvalidArgument, "max_depth")
}
