"""scikit-learn on several labels a text: word and character TF-IDF, and a linear SVM for each label.

    python multi-label.py CORPUS_DIR

Prints one JSON line as it comes, and one with each label's threshold chosen for F1 on five folds.
"""
import csv
import json
import sys
import time
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score, precision_recall_curve
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

from classic import tuned_features


def read(path):
    with open(path, encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [row["text"] for row in rows], [set(row["label"].split("|")) - {"none"} for row in rows]


def best_threshold(truths, scores):
    precision, recall, cuts = precision_recall_curve(truths, scores)
    return cuts[np.argmax((precision * recall / np.maximum(precision + recall, 1e-12))[:-1])]


def train(texts, truths, tuned):
    features = tuned_features()
    matrix = features.fit_transform(texts)
    model = OneVsRestClassifier(LinearSVC(C=0.2)).fit(matrix, truths)
    thresholds = 0
    if tuned:
        folds = KFold(5, shuffle=True, random_state=0)
        scores = cross_val_predict(model, matrix, truths, cv=folds, method="decision_function")
        thresholds = np.array([best_threshold(*columns) for columns in zip(truths.T, scores.T)])
    return lambda batch: model.decision_function(features.transform(batch)) >= thresholds


corpus = Path(sys.argv[1])
(texts, labels), (test_texts, test_labels) = read(corpus / "train.csv"), read(corpus / "test.csv")
columns = MultiLabelBinarizer().fit(labels)
actual = columns.transform(test_labels)
for system, tuned in [("sklearn", False), ("sklearn-thresholds", True)]:
    start = time.perf_counter()
    predict = train(texts, columns.transform(labels), tuned)
    trained = time.perf_counter()
    half = len(test_texts) // 2
    first = predict(test_texts[:half])
    warmed = time.perf_counter()
    predicted = np.vstack([first, predict(test_texts[half:])])
    done = time.perf_counter()
    scores = {f"{average}F1": f1_score(actual, predicted, average=average) for average in ("macro", "micro")}
    print(json.dumps({"system": system, **scores, "trainSeconds": trained - start, "predictSeconds": done - warmed}))
