"""Trains scikit-learn estimators on the matrices that suites/learners.ts wrote, on one thread.

    python learners.py FOLDER

FOLDER holds job.json and the arrays. Prints a JSON line for each estimator in the job.
"""
import json, sys, time
from pathlib import Path

import numpy as np
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from scipy.sparse import csr_matrix
from sklearn.base import clone
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import GradientBoostingClassifier, HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import BernoulliNB, ComplementNB, GaussianNB, MultinomialNB
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier
from threadpoolctl import threadpool_limits

ESTIMATORS = {
    "multinomialBayes": MultinomialNB(alpha=0.3),
    "complementBayes": ComplementNB(alpha=0.3),
    "bernoulliBayes": BernoulliNB(),
    "gaussianBayes": GaussianNB(),
    "logisticRegression": LogisticRegression(max_iter=1000),
    "logisticRegression, c 10": LogisticRegression(C=10, max_iter=1000),
    "linearSvm": LinearSVC(C=0.2),
    "decisionTree": DecisionTreeClassifier(),
    "randomForest": RandomForestClassifier(),
    "gradientBoosting": HistGradientBoostingClassifier(early_stopping=False),
    # The histogram version refuses sparse rows.
    "gradientBoosting, 3 rounds": GradientBoostingClassifier(n_estimators=3, max_depth=None, max_leaf_nodes=31, min_samples_leaf=20),
    "kernelSvm": SVC(),
    "smote, Bayes": make_pipeline(SMOTE(), MultinomialNB(alpha=0.3)),
    "calibrated Bayes": CalibratedClassifierCV(ComplementNB(alpha=0.3), method="isotonic", ensemble=False),
}


def read(folder, part, shape):
    array = lambda name, dtype: np.fromfile(folder / f"{part}.{name}", dtype)
    if shape["type"] == "dense":
        return array("values", "f8").reshape(-1, shape["columns"])
    offsets = array("offsets", "i4")
    matrix = csr_matrix((array("values", "f4").astype("f8"), array("indices", "i4"), offsets), (len(offsets) - 1, shape["columns"]))
    matrix.sort_indices()
    return matrix


def seeded(estimator, seed):
    names = [name for name in estimator.get_params() if name.endswith("random_state")]
    return clone(estimator).set_params(**dict.fromkeys(names, seed))


def measure(name, job, x, labels, test):
    clock = time.process_time if job["cpu"] else time.perf_counter
    seconds, predicted = [], []
    while len(seconds) < job["mostRuns"] and sum(seconds) < job["enoughSeconds"]:
        model = seeded(ESTIMATORS[name], len(seconds))
        start = clock()
        model.fit(x, labels)
        seconds.append(clock() - start)
        predicted.append(model.predict(test).tolist())
    result = {"name": name, "seconds": seconds, "predicted": predicted}
    if isinstance(model, LogisticRegression):
        # It is timed at its default tolerance, but stops too early there to be the reference.
        model.set_params(solver="newton-cg", tol=1e-9).fit(x, labels)
    if name in job["exact"]:
        result["probabilities"] = model.predict_proba(test).ravel().tolist()
    return result


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    job = json.loads((folder / "job.json").read_text())
    x, test = read(folder, "train", job), read(folder, "test", job)
    with threadpool_limits(1):
        for name in job["names"]:
            print(json.dumps(measure(name, job, x, np.fromfile(folder / "labels", "i4"), test)), flush=True)
