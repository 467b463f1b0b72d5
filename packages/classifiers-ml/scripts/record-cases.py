"""Records scikit-learn's answers on small seeded problems, for src/scikit-learn.test.ts.

    python scripts/record-cases.py > src/fixtures/scikit-learn.json

Needs the packages in benchmarks/peers/learners.txt.
"""
import json

import numpy as np
import sklearn
from sklearn.calibration import CalibratedClassifierCV
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.frozen import FrozenEstimator
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB, ComplementNB, GaussianNB, MultinomialNB
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

TEST_ROWS = 8
random = np.random.default_rng(0)


def points(rows, classes):
    """Overlapping clouds with correlated columns of uneven scale."""
    labels = random.choice(classes, rows, p=np.arange(2, classes + 2) / np.arange(2, classes + 2).sum())
    x = random.normal(size=(classes, 4))[labels] + random.normal(size=(rows, 4))
    x = np.c_[x, x[:, 0] + 0.05 * random.normal(size=rows)] * [1, 1, 5, 0.2, 1] + [0, 3, 0, 0, 0]
    return np.round(x * 256) / 256, labels


def counts(rows, classes):
    labels = random.integers(classes, size=rows)
    rates = 0.6 / np.arange(1, 141) ** 0.6 * random.gamma(2, size=(classes, 140))
    return random.poisson(rates[labels]), labels


def logistic(**options):
    return LogisticRegression(tol=1e-12, solver="newton-cholesky", max_iter=1000, **options)


DATA = {"points": points(128, 3), "two-points": points(88, 2), "counts": counts(68, 4), "two-counts": counts(48, 2)}
ANYWHERE = [
    ("logistic-regression", {}, logistic()),
    ("logistic-regression", {"c": 20}, logistic(C=20)),
    ("logistic-regression", {"c": 0.1, "classWeight": "balanced"}, logistic(C=0.1, class_weight="balanced")),
    ("bernoulli-bayes", {"alpha": 0.5, "threshold": 1}, BernoulliNB(alpha=0.5, binarize=1)),
]
ON_COUNTS = [
    ("multinomial-bayes", {}, MultinomialNB()),
    ("multinomial-bayes", {"alpha": 0.1}, MultinomialNB(alpha=0.1)),
    ("complement-bayes", {"alpha": 0.3}, ComplementNB(alpha=0.3)),
    ("bernoulli-bayes", {}, BernoulliNB()),
    ("gaussian-bayes", {"smoothing": 0.1}, GaussianNB(var_smoothing=0.1)),
]
ON_POINTS = [
    ("gaussian-bayes", {}, GaussianNB()),
    ("decision-tree", {"maxDepth": 3, "minLeaf": 6}, DecisionTreeClassifier(max_depth=3, min_samples_leaf=6, random_state=0)),
    ("gradient-boosting", {"rounds": 5, "leaves": 4, "minLeaf": 10, "l2": 1},
     HistGradientBoostingClassifier(max_iter=5, max_leaf_nodes=4, min_samples_leaf=10, l2_regularization=1)),
    ("kernel-svm", {}, SVC(decision_function_shape="ovo")),
    ("kernel-svm", {"kernel": "linear", "c": 0.1}, SVC(kernel="linear", C=0.1, decision_function_shape="ovo")),
    ("kernel-svm", {"kernel": "sigmoid", "gamma": 0.002}, SVC(kernel="sigmoid", gamma=0.002, decision_function_shape="ovo")),
    ("kernel-svm", {"kernel": "polynomial", "degree": 2, "offset": 1, "classWeight": "balanced"},
     SVC(kernel="poly", degree=2, coef0=1, class_weight="balanced", decision_function_shape="ovo")),
]


def probabilities(model, x):
    if not isinstance(model, SVC):
        return model.predict_proba(x)
    # The softmax of each class's worst margin against another.
    classes = len(model.classes_)
    margins = np.full((len(x), classes, classes), np.inf)
    pairs = model.decision_function(x).reshape(len(x), -1) * (-1 if classes == 2 else 1)
    first, second = np.triu_indices(classes, 1)
    margins[:, first, second], margins[:, second, first] = pairs, -pairs
    odds = np.exp(margins.min(axis=2))
    return odds / odds.sum(axis=1, keepdims=True)


class Given(ClassifierMixin, BaseEstimator):
    """Answers with its input, as logits for the sigmoid."""

    def __init__(self, transform):
        self.transform = transform

    def fit(self, x, y):
        self.classes_ = np.unique(y)
        return self

    def decision_function(self, x):
        return self.transform(x)

    def predict(self, x):
        return x.argmax(axis=1)


def calibration_cases():
    x, labels = DATA["points"]
    answers = np.round(GaussianNB(var_smoothing=0.01).fit(x, labels).predict_proba(x) * 0.96 + 0.04 / 3, 2)
    scores = {"sigmoid": lambda p: np.log(p / (1 - p)), "isotonic": lambda p: p, "temperature": np.log}
    train, known = answers[TEST_ROWS:], labels[TEST_ROWS:]
    expected = {
        method: CalibratedClassifierCV(FrozenEstimator(Given(score).fit(train, known)), method=method)
        .fit(train, known).predict_proba(answers[:TEST_ROWS]).round(7).ravel().tolist()
        for method, score in scores.items()
    }
    return {"answers": answers.tolist(), "expected": expected}


cases = []
for name, (x, labels) in DATA.items():
    weights = 0.5 + np.arange(len(x) - TEST_ROWS) % 4 / 2
    for kind, options, model in ANYWHERE + (ON_COUNTS if "counts" in name else ON_POINTS):
        # LIBSVM has no row weights, and scikit-learn's boosting lets them move its bins.
        for weighted in [False] if kind in ("kernel-svm", "gradient-boosting") else [False, True]:
            model.fit(x[TEST_ROWS:], labels[TEST_ROWS:], sample_weight=weights if weighted else None)
            # Between two training values a tree's threshold is a matter of taste, so trees are asked about training rows.
            first = TEST_ROWS if kind in ("decision-tree", "gradient-boosting") else 0
            expected = probabilities(model, x[first:first + TEST_ROWS]).round(7).ravel().tolist()
            cases.append({"data": name, "kind": kind, "options": options, "weighted": weighted, "first": first, "expected": expected})

print(json.dumps({
    "version": sklearn.__version__,
    "testRows": TEST_ROWS,
    "data": {name: {"rows": x.tolist(), "labels": labels.tolist()} for name, (x, labels) in DATA.items()},
    "cases": cases,
    "calibration": calibration_cases(),
}, separators=(",", ":")))
