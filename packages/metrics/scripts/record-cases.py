"""Records what scikit-learn, SciPy and statsmodels answer on seeded cases, for the tests to match.

pip install -r packages/metrics/scripts/requirements.txt
python packages/metrics/scripts/record-cases.py
"""

import json
import warnings
from pathlib import Path

import numpy as np
import scipy
import sklearn
import statsmodels
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.model_selection import PredefinedSplit, cross_val_score
from sklearn.neighbors import NearestCentroid
from sklearn.preprocessing import MultiLabelBinarizer, label_binarize
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa
from statsmodels.stats.multitest import multipletests

warnings.simplefilter("ignore")
rng = np.random.default_rng(7)
AVERAGES = ["micro", "macro", "weighted"]
ALTERNATIVES = ["two-sided", "greater", "less"]


def noisy(actual, answers, right):
    guesses = rng.choice(answers, len(actual))
    return np.where((rng.random(len(actual)) < right) & np.isin(actual, answers), actual, guesses)


def class_scores(actual, predicted, averages, **options):
    def scores(average):
        return metrics.precision_recall_fscore_support(actual, predicted, average=average, zero_division=0, **options)

    names = ["precision", "recall", "f1", "support"]
    return {
        "accuracy": metrics.accuracy_score(actual, predicted),
        "classes": [dict(zip(names, row)) for row in zip(*scores(None))],
        **{average: dict(zip(names, scores(average)[:3])) for average in averages},
    }


def classification():
    three = rng.choice(["neg", "neu", "pos"], 60)
    stars = rng.choice([1, 2, 3, 10], 80, p=[0.1, 0.2, 0.3, 0.4])
    cases = {
        "three classes": (three, noisy(three, ["neg", "neu", "pos"], 0.6), None),
        "a class never predicted": (three, noisy(three, ["neg", "pos"], 0.7), None),
        "a class only predicted": (three, noisy(three, ["neg", "neu", "pos", "odd"], 0.5), None),
        "an absent class": (three, noisy(three, ["neg", "neu", "pos"], 0.5), ["pos", "absent", "neu", "neg"]),
        "one answer for all": (three, np.full(60, "pos"), None),
        "numbers": (stars, noisy(stars, [1, 2, 3, 10], 0.5), None),
        "all wrong": (np.array([0, 1, 0, 1]), np.array([1, 0, 1, 0]), None),
    }
    for name, (actual, predicted, labels) in cases.items():
        report = class_scores(actual, predicted, AVERAGES, labels=labels)
        report["mcc"] = metrics.matthews_corrcoef(actual, predicted)
        report["confusion"] = {"counts": metrics.confusion_matrix(actual, predicted, labels=labels)}
        kappas = [
            metrics.cohen_kappa_score(actual, predicted, labels=labels, weights=weights)
            for weights in [None, "linear", "quadratic"]
        ]
        yield dict(name=name, actual=actual, predicted=predicted, labels=labels, report=report, kappas=kappas)


def multi_label():
    def sets(labels):
        return [[label for label in labels if rng.random() < 0.4] for _ in range(40)]

    cases = {"plain": ("abc", "abc", "abc"), "never predicted and absent": ("abc", "ab", "dcba")}
    for name, (truths, answers, labels) in cases.items():
        actual, predicted = sets(truths), sets(answers)
        a, p = map(MultiLabelBinarizer(classes=list(labels)).fit_transform, (actual, predicted))
        report = class_scores(a, p, [*AVERAGES, "samples"])
        report["hammingLoss"] = metrics.hamming_loss(a, p)
        report["jaccard"] = metrics.jaccard_score(a, p, average="samples", zero_division=0)
        yield dict(name=name, actual=actual, predicted=predicted, labels=list(labels), report=report)


def reliability(outcomes, confidences, bins):
    accuracy, confidence = calibration_curve(outcomes, confidences, n_bins=bins, pos_label=1)
    edges = np.linspace(0, 1, bins + 1)[1:-1]
    rows = np.unique(np.searchsorted(edges, confidences), return_counts=True)[1]
    gaps = abs(accuracy - confidence)
    return {
        "bins": [dict(accuracy=a, confidence=c, rows=n) for a, c, n in zip(accuracy, confidence, rows)],
        "expectedError": np.average(gaps, weights=rows),
        "maximumError": gaps.max(),
    }


def curves():
    truth = rng.integers(0, 2, 50)
    scores = np.clip(rng.normal(0.35 + 0.3 * truth, 0.25), 0, 1)
    cases = {"distinct": rng.random(50), "ties, on bin edges": scores.round(1), "all tied": np.full(50, 0.5)}
    for name, values in cases.items():
        fpr, tpr, cuts = metrics.roc_curve(truth, values, drop_intermediate=False)
        precision, recall, _ = metrics.precision_recall_curve(truth, values)
        roc = {
            "points": [dict(falsePositiveRate=x, truePositiveRate=y) for x, y in zip(fpr, tpr)],
            "area": metrics.roc_auc_score(truth, values),
        }
        pr = {
            "points": [dict(precision=p, recall=r) for p, r in zip(precision[::-1], recall[::-1])],
            "averagePrecision": metrics.average_precision_score(truth, values),
            "area": metrics.auc(recall, precision),
        }
        yield dict(name=name, outcomes=truth, scores=values, thresholds=cuts[1:], roc=roc, pr=pr,
                   reliability=reliability(truth, values, 10))


def probabilities():
    tied = rng.multinomial(5, [0.3, 0.3, 0.4], 50) / 5
    cases = {
        "smooth": (rng.integers(0, 3, 40), rng.dirichlet([1, 1, 1], 40)),
        "ties, zeros and ones": (rng.integers(0, 3, 50), tied),
        "an absent class": (rng.choice([0, 2], 50), tied),
    }
    for name, (actual, rows) in cases.items():
        flags = label_binarize(actual, classes=[0, 1, 2])
        present = np.unique(actual)

        def areas(score):
            kept = {"micro": slice(None), "macro": present, "weighted": present}
            return {key: score(flags[:, at], rows[:, at], average=key) for key, at in kept.items()}

        yield dict(
            name=name, actual=actual, probabilities=rows,
            logLoss=metrics.log_loss(actual, rows, labels=[0, 1, 2]),
            rocAuc=areas(metrics.roc_auc_score),
            averagePrecision=areas(metrics.average_precision_score),
            calibration=reliability((rows.argmax(1) == actual).astype(int), rows.max(1), 15),
        )


def paired_samples():
    def pair(size, shift):
        first = rng.normal(0, 1, size).round(6)
        return first, (first + rng.normal(shift, 1, size)).round(6)

    def tied(size):
        return rng.integers(0, 5, size), rng.integers(1, 6, size)

    cases = {
        "two pairs": pair(2, 0),
        "five folds, one sign": ([0.81, 0.83, 0.8, 0.86, 0.82], [0.8, 0.81, 0.77, 0.82, 0.77]),
        "twenty": pair(20, 0.5),
        "fifty": pair(50, -0.4),
        "fifty-one": pair(51, 0.1),
        "far apart": pair(120, 6),
        "few, with ties and zeros": tied(13),
        "more, with ties and zeros": tied(14),
        "many, with ties and zeros": tied(90),
        "one zero": (np.arange(20) ** 2, np.arange(20) * (-1) ** np.arange(20) * 13),
    }
    for name, (first, second) in cases.items():
        results = {}
        for alternative in ALTERNATIVES:
            tests = {
                "wilcoxon": stats.wilcoxon(first, second, alternative=alternative),
                "asymptotic": stats.wilcoxon(first, second, alternative=alternative, method="asymptotic"),
                "t": stats.ttest_rel(first, second, alternative=alternative),
            }
            results[alternative] = {key: dict(statistic=t.statistic, pValue=t.pvalue) for key, t in tests.items()}
        low, high = stats.ttest_rel(first, second).confidence_interval(0.9)
        yield dict(name=name, first=first, second=second, results=results, interval=dict(low=low, high=high))


def mcnemars():
    for first, second in [(0, 1), (3, 3), (2, 10), (40, 25), (0, 900), (3, 5000), (20000, 20400)]:
        tests = {"exact": True, "chi-square": False}
        results = {key: mcnemar([[5, first], [second, 4]], exact=exact) for key, exact in tests.items()}
        assert np.isclose(results["exact"].pvalue, stats.binomtest(first, first + second).pvalue)
        yield dict(onlyFirst=first, onlySecond=second,
                   results={key: dict(statistic=r.statistic, pValue=r.pvalue) for key, r in results.items()})


def fleiss():
    for raters in [2, 3, 7]:
        truth = rng.integers(0, 4, 25)
        ratings = np.column_stack([noisy(truth, [0, 1, 2, 3], 0.6) for _ in range(raters)])
        yield dict(ratings=ratings, kappa=fleiss_kappa(aggregate_raters(ratings)[0]))


def holms():
    for values in [[0.04], [0.01, 0.04, 0.03, 0.005], [0.02, 0.5, 0.02, 0.9, 0, 1]]:
        yield dict(pValues=values, adjusted=multipletests(values, method="holm")[1])


def bootstraps():
    """SciPy draws other random numbers, so these agree only as far as resampling noise allows."""
    actual = rng.integers(0, 3, 300)
    first, second = noisy(actual, [0, 1, 2], 0.65), noisy(actual, [0, 1, 2], 0.5)

    def interval(values):
        found = stats.bootstrap((values,), np.mean, n_resamples=20000, method="percentile", rng=rng)
        return dict(zip(["low", "high"], found.confidence_interval))

    right = (first == actual).astype(float)
    return dict(actual=actual, first=first, second=second, accuracy=interval(right),
                difference=interval(right - (second == actual)))


def cross_validation():
    labels = rng.choice(3, 60, p=[0.5, 0.3, 0.2])
    inputs = rng.normal(labels[:, None], 1, (60, 2)).round(4)
    folds = np.arange(60) % 4
    names = {"accuracy": "accuracy", "macroF1": "f1_macro", "microF1": "f1_micro", "weightedF1": "f1_weighted"}
    scores = {
        name: cross_val_score(NearestCentroid(), inputs, labels, cv=PredefinedSplit(folds), scoring=scoring)
        for name, scoring in names.items()
    }
    return dict(inputs=inputs, labels=labels, folds=folds, scores=scores)


recorded = {
    "versions": {module.__name__: module.__version__ for module in [sklearn, scipy, statsmodels]},
    "classification": list(classification()),
    "multiLabel": list(multi_label()),
    "curves": list(curves()),
    "probabilities": list(probabilities()),
    "pairedSamples": list(paired_samples()),
    "mcnemar": list(mcnemars()),
    "fleiss": list(fleiss()),
    "holm": list(holms()),
    "bootstrap": bootstraps(),
    "crossValidation": cross_validation(),
}
target = Path(__file__).parent.parent / "src" / "fixtures" / "recorded.json"
text = json.dumps(recorded, default=lambda value: value.tolist(), allow_nan=False, separators=(",", ":"))
target.write_text(text + "\n")
