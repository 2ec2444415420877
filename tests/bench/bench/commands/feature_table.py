"""Every feature that is timed, and the peers that have it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from bench.data import synthetic
from bench.data.dataset import Dataset
from bench.job import ROWS_EXPLAINED, Settings
from bench.libraries import MISS_FOREST, ONEDAL, RANDOM_FOREST, RANGER, SCIKIT_LEARN, SHAP

MAIN_PEERS = (SCIKIT_LEARN, ONEDAL, RANGER)

# Training rows. A quarter as many are held out, for the operations that predict.
USUAL_SIZES = (1_000, 10_000)
PAIRWISE_SIZES = (300, 3_000)  # the result, or the peer's work, grows with the square of these
COSTLY_SIZES = (100, 1_000)  # the peer takes minutes beyond these
SPARSE_SIZES = (5_000, 50_000)
SPARSE_SETTINGS: Settings = {"n_estimators": 10}  # each is thousands of levels deep


@dataclass(frozen=True)
class Feature:
    """`operation` names a method of the adapters."""

    name: str
    operation: str
    peers: tuple[str, ...] = ()
    data: Callable[[int], Dataset] = synthetic.classes
    settings: Settings = field(default_factory=dict)
    sizes: tuple[int, int] = USUAL_SIZES
    shows_memory: bool = False


FEATURES = (
    Feature("fit, Gini", "fit", MAIN_PEERS),
    Feature("fit, regression", "fit", MAIN_PEERS, synthetic.regression),
    Feature("fit, row weights", "fit", MAIN_PEERS, synthetic.weighted),
    Feature(
        "fit, class weights", "fit", MAIN_PEERS, synthetic.imbalanced, {"class_weight": "balanced"}
    ),
    Feature(
        "fit, balanced sampling", "fit", (RANGER,), synthetic.imbalanced, {"sampling": "balanced"}
    ),
    Feature(
        "fit, stratified sampling",
        "fit",
        (RANGER,),
        synthetic.imbalanced,
        {"sampling": "stratified"},
    ),
    Feature(
        "fit, 100 draws from each class",
        "fit",
        (RANGER,),
        synthetic.imbalanced,
        {"max_samples": {"0": 100, "1": 100}},
    ),
    Feature(
        "fit, half the rows without replacement",
        "fit",
        (RANGER,),
        settings={"bootstrap": False, "max_samples": 0.5},
    ),
    Feature("fit, groups", "fit", (), synthetic.grouped),
    Feature("fit, exact search", "fit", (SCIKIT_LEARN, RANGER), settings={"split_search": "exact"}),
    Feature(
        "fit, depth and leaf limits",
        "fit",
        MAIN_PEERS,
        settings={"max_depth": 8, "min_samples_leaf": 5},
    ),
    Feature(
        "fit, best-first to 100 leaves",
        "fit",
        (SCIKIT_LEARN, ONEDAL),
        settings={"max_leaf_nodes": 100},
    ),
    Feature("fit, 5 class outputs", "fit", (SCIKIT_LEARN,), synthetic.several_labels),
    Feature("fit, 5 regression outputs", "fit", (SCIKIT_LEARN,), synthetic.several_quantities),
    Feature(
        "fit, unsupervised", "fit", (RANDOM_FOREST,), synthetic.unlabelled, sizes=PAIRWISE_SIZES
    ),
    Feature(
        "fit, 2 monotone columns",
        "fit",
        (SCIKIT_LEARN,),
        settings={"monotonic_cst": {"x0": 1, "x3": 1}},
    ),
    Feature("fit, for quantiles", "fit", (RANGER,), synthetic.regression, {"quantiles": True}),
    Feature(
        "fit, 20,000 sparse columns, 10 trees",
        "fit",
        (SCIKIT_LEARN,),
        synthetic.thinly_filled,
        SPARSE_SETTINGS,
        SPARSE_SIZES,
        shows_memory=True,
    ),
    Feature("fit 50 trees and grow 50", "fit_and_grow", (SCIKIT_LEARN,)),
    Feature("fit 50 trees twice and merge", "fit_and_merge", (RANDOM_FOREST,)),
    Feature(
        "predict, 20,000 sparse columns, 10 trees",
        "predict",
        (SCIKIT_LEARN,),
        synthetic.thinly_filled,
        SPARSE_SETTINGS,
        SPARSE_SIZES,
        shows_memory=True,
    ),
    Feature("predict, soft vote", "predict", (SCIKIT_LEARN, ONEDAL)),
    Feature("predict, majority vote", "predict", (RANGER,), settings={"voting": "majority"}),
    Feature("predict, weighted vote", "predict", settings={"voting": "weighted"}),
    Feature("predict, veto", "predict", settings={"voting": "veto"}),
    Feature(
        "predict, cutoff", "predict", (RANDOM_FOREST,), settings={"cutoff": {"0": 0.7, "1": 0.3}}
    ),
    Feature("probabilities", "predict_proba", (SCIKIT_LEARN, ONEDAL)),
    Feature("log probabilities", "predict_log_proba", (SCIKIT_LEARN, ONEDAL)),
    Feature("decision function", "decision_function"),
    Feature("each tree's prediction", "predict_trees", (SCIKIT_LEARN, RANGER)),
    Feature(
        "3 quantiles", "predict_quantiles", (RANGER,), synthetic.regression, {"quantiles": True}
    ),
    Feature("intervals", "predict_interval", (), synthetic.regression, {"quantiles": True}),
    Feature("class sets", "predict_set"),
    Feature(f"SHAP values of {ROWS_EXPLAINED} rows (shap has one thread)", "shap", (SHAP,)),
    Feature("partial dependence on 1 feature", "dependence_on_one", (SCIKIT_LEARN,)),
    Feature("partial dependence on 2 features", "dependence_on_two", (SCIKIT_LEARN,)),
    Feature("apply", "apply", (SCIKIT_LEARN, RANGER)),
    Feature("score", "score", (SCIKIT_LEARN, ONEDAL)),
    Feature("parameters", "get_params", (SCIKIT_LEARN,)),
    Feature("tree as a table", "tree_nodes", (RANGER,)),
    Feature("tree as Graphviz", "tree_graphviz", (SCIKIT_LEARN,)),
    Feature("fit and out-of-bag shares", "fit_oob_predict", MAIN_PEERS),
    Feature("fit and out-of-bag confusion", "fit_oob_confusion", (RANGER,)),
    Feature("fit and out-of-bag curve", "fit_oob_curve", (RANDOM_FOREST,)),
    Feature("tune max_features, 3 values", "tune", (RANDOM_FOREST,), sizes=PAIRWISE_SIZES),
    Feature("impurity importance", "impurity_importance", (SCIKIT_LEARN,)),
    Feature("permutation importance, beyond the fit", "permutation_importance", (RANGER,)),
    Feature("corrected importance", "corrected_importance", (RANGER,)),
    Feature("proximity", "proximity", (RANDOM_FOREST,), sizes=PAIRWISE_SIZES),
    Feature("proximity between two tables", "proximity_between", sizes=PAIRWISE_SIZES),
    Feature(
        "fit and out-of-bag proximity", "fit_oob_proximity", (RANDOM_FOREST,), sizes=PAIRWISE_SIZES
    ),
    Feature("10 nearest rows", "nearest"),
    Feature("outlier scores", "outliers", (RANDOM_FOREST,), sizes=PAIRWISE_SIZES),
    Feature("scaling to 2 dimensions", "scaling", (RANDOM_FOREST,), sizes=COSTLY_SIZES),
    Feature(
        "impute, proximity",
        "impute",
        (RANDOM_FOREST,),
        synthetic.gaps,
        {"impute_method": "proximity"},
        COSTLY_SIZES,
    ),
    Feature(
        "impute, predictive",
        "impute",
        (MISS_FOREST,),
        synthetic.gaps,
        {"impute_method": "predictive"},
        COSTLY_SIZES,
    ),
    Feature("impute from a reference", "impute_from", (), synthetic.gaps),
    Feature("save to memory", "save", MAIN_PEERS),
    Feature("load from memory", "load", MAIN_PEERS),
)
