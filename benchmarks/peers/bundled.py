"""The `sklearn` peer, trained once on pooled rows and asked about several files.

    python bundled.py TRAIN.csv TEST.csv...

Prints a JSON line of predictions for each test file, chosen among the labels that the file has.
"""
import csv, json, sys

import numpy
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from classic import tuned_features


def read(path):
    with open(path, encoding="utf-8", newline="") as file:
        return zip(*list(csv.reader(file))[1:])


model = make_pipeline(tuned_features(), LinearSVC(C=0.2)).fit(*read(sys.argv[1]))
for path in sys.argv[2:]:
    texts, labels = read(path)
    margins = model.decision_function(texts)
    if margins.ndim == 1:
        margins = numpy.stack([-margins, margins], axis=1)
    scores = numpy.where(numpy.isin(model.classes_, labels), margins, -numpy.inf)
    print(json.dumps({"predicted": model.classes_[scores.argmax(axis=1)].tolist()}), flush=True)
