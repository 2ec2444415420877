package rforest

import "strconv"

// Each option sets the library's parameter of the same name; ListParams gives ranges and defaults.

// NEstimators sets the number of trees.
func NEstimators(n int) Option { return count("n_estimators", n) }

// Bootstrap says whether a tree's rows are drawn with replacement.
func Bootstrap(on bool) Option { return flag("bootstrap", on) }

// MaxSamples sets the number of rows drawn for a tree. As in every language, 1 means every row.
func MaxSamples(n int) Option { return count("max_samples", n) }

// MaxSamplesFraction is [MaxSamples] as a share of the rows.
func MaxSamplesFraction(share float64) Option { return fractionOrAll("max_samples", share) }

// MaxSamplesByClass is [MaxSamples] for each class: a count, a share below 1, or 1 for all its rows.
func MaxSamplesByClass[M ByClass](sizes M) Option { return object("max_samples", sizes, "all") }

// A SamplingRule says how a tree's rows are shared among the classes.
type SamplingRule string

// The rules for [Sampling].
const (
	Uniform    SamplingRule = "uniform"    // ignore the classes
	Stratified SamplingRule = "stratified" // keep their shares
	Balanced   SamplingRule = "balanced"   // draw the rarest class's count from each
)

// Sampling sets how a tree's rows are shared among the classes.
func Sampling(rule SamplingRule) Option { return text("sampling", rule) }

// OOBScore says whether the fit computes the out-of-bag figures.
func OOBScore(on bool) Option { return flag("oob_score", on) }

// An Impurity is what a split reduces.
type Impurity string

// The impurities for [Criterion].
const (
	Gini         Impurity = "gini"
	Entropy      Impurity = "entropy"
	SquaredError Impurity = "squared_error"
)

// Criterion sets what a split reduces.
func Criterion(impurity Impurity) Option { return text("criterion", impurity) }

// MaxFeatures sets the number of features drawn at each node.
func MaxFeatures(n int) Option { return count("max_features", n) }

// MaxFeaturesFraction is [MaxFeatures] as a share of the features.
func MaxFeaturesFraction(share float64) Option { return fractionOrAll("max_features", share) }

// A FeatureRule derives [MaxFeatures] from the number of features.
type FeatureRule string

// The rules for [MaxFeaturesByRule].
const (
	Sqrt  FeatureRule = "sqrt"
	Log2  FeatureRule = "log2"
	Third FeatureRule = "third"
	All   FeatureRule = "all"
)

// MaxFeaturesByRule is [MaxFeatures] by a rule.
func MaxFeaturesByRule(rule FeatureRule) Option { return text("max_features", rule) }

// MaxDepth limits a tree's depth; 0 is no limit.
func MaxDepth(n int) Option { return limit("max_depth", n, "none") }

// MaxLeafNodes limits a tree's leaves, and has it grow best-first; 0 is no limit.
func MaxLeafNodes(n int) Option { return limit("max_leaf_nodes", n, "none") }

// MinSamplesSplit sets the fewest distinct rows in a node that is split.
func MinSamplesSplit(n int) Option { return count("min_samples_split", n) }

// MinSamplesSplitFraction is [MinSamplesSplit] as a share of the rows.
func MinSamplesSplitFraction(share float64) Option { return fraction("min_samples_split", share) }

// MinSamplesLeaf sets the fewest distinct rows in a leaf.
func MinSamplesLeaf(n int) Option { return count("min_samples_leaf", n) }

// MinSamplesLeafFraction is [MinSamplesLeaf] as a share of the rows.
func MinSamplesLeafFraction(share float64) Option { return fraction("min_samples_leaf", share) }

// MinWeightFractionLeaf sets a leaf's least share of the tree's weight.
func MinWeightFractionLeaf(share float64) Option { return number("min_weight_fraction_leaf", share) }

// MinImpuritySplit makes a leaf of a node whose impurity is at most the given one.
func MinImpuritySplit(impurity float64) Option { return number("min_impurity_split", impurity) }

// MinImpurityDecrease makes a leaf of a node whose best weighted gain is below the given one.
func MinImpurityDecrease(gain float64) Option { return number("min_impurity_decrease", gain) }

// A Search is a way to find a node's threshold.
type Search string

// The searches for [SplitSearch].
const (
	Adaptive Search = "adaptive" // histograms in large nodes, exact in small ones
	Exact    Search = "exact"    // every threshold at every node
)

// SplitSearch sets how thresholds are found.
func SplitSearch(search Search) Option { return text("split_search", search) }

// ClassWeight gives each class a weight. An empty map restores equal weights.
func ClassWeight[M ByClass](weights M) Option { return object("class_weight", weights, "none") }

// ClassWeightBalanced gives all classes the same total weight.
func ClassWeightBalanced() Option { return text("class_weight", "balanced") }

// A Direction is how a prediction may move as a feature rises.
type Direction int

// The directions for [MonotonicCst].
const (
	Decreasing Direction = -1
	Free       Direction = 0
	Increasing Direction = 1
)

// MonotonicCst constrains a regression, or the later of two classes' share, by feature name. An
// unnamed feature is "x0", "x1" and so on. An empty map lifts the constraints.
func MonotonicCst(directions map[string]Direction) Option {
	return object("monotonic_cst", directions, "none")
}

// Quantiles has a regression keep what [Forest.PredictQuantiles] needs.
func Quantiles(on bool) Option { return flag("quantiles", on) }

// An Imputer is a way to fill gaps.
type Imputer string

// The methods for [ImputeMethod].
const (
	FromProximity  Imputer = "proximity"  // from the rows that share a leaf
	FromPrediction Imputer = "predictive" // predict each column from the others
)

// ImputeMethod sets how [Forest.Impute] fills gaps.
func ImputeMethod(method Imputer) Option { return text("impute_method", method) }

// ImputeMaxIter limits the rounds of [Forest.Impute].
func ImputeMaxIter(n int) Option { return count("impute_max_iter", n) }

// RandomState sets the seed. One seed gives the same model on any number of threads.
func RandomState(seed uint64) Option { return text("random_state", strconv.FormatUint(seed, 10)) }

// A VotingRule says how the trees' results are combined.
type VotingRule string

// The rules for [Voting].
const (
	SoftVote     VotingRule = "soft"     // the mean of the leaves' class shares
	MajorityVote VotingRule = "majority" // one vote a tree
	WeightedVote VotingRule = "weighted" // by each tree's out-of-bag accuracy
	VetoVote     VotingRule = "veto"     // one dissenting tree makes the result missing
)

// Voting sets how the trees' results are combined.
func Voting(rule VotingRule) CallOption { return callSetting{text("voting", rule)} }

// Cutoff gives each class a cutoff: the winner has the highest share divided by its cutoff. An
// empty map restores equal cutoffs.
func Cutoff[M ByClass](cutoffs M) CallOption { return callSetting{object("cutoff", cutoffs, "equal")} }

// An UnseenRule says what happens to a level that the model has not seen.
type UnseenRule string

// The rules for [UnseenLevels].
const (
	WarnOfUnseen UnseenRule = "warn" // treat it as neutral, and warn
	RefuseUnseen UnseenRule = "error"
)

// UnseenLevels sets what happens to a level that the model has not seen.
func UnseenLevels(rule UnseenRule) CallOption { return callSetting{text("unseen_levels", rule)} }

// NJobs sets the most threads for one call; 0 is all usable cores. They are the library's own,
// and GOMAXPROCS does not count them.
func NJobs(n int) CallOption { return callSetting{limit("n_jobs", n, "all")} }

// Verbose says whether the library prints each stage and its time to standard error.
func Verbose(on bool) CallOption { return callSetting{flag("verbose", on)} }
