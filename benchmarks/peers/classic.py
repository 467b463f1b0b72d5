"""scikit-learn and fastText, tuned as a competent user would tune them, from raw text to labels.

    python classic.py --train A.csv [B.csv ...] --test C.csv [D.csv ...] [--peers sklearn,fasttext] [--warm-up E.csv ...]

Trains each peer once on all the training files, and prints a JSON line for each peer and test file.
"""
import argparse
import csv
import json
import os
import random
import re
import statistics
import sys
import tempfile
from time import perf_counter

from sklearn import ensemble, linear_model, metrics, model_selection, naive_bayes, pipeline, preprocessing, svm
from sklearn.feature_extraction.text import TfidfVectorizer

TOKEN = re.compile(r"[^\W_]+|[^\w\s]")
FIRST_TEXTS = 2000
csv.field_size_limit(sys.maxsize)


def load(paths):
    rows = []
    for path in paths:
        with open(path, encoding="utf-8", newline="") as file:
            rows += csv.DictReader(file)
    return [row["text"] for row in rows], [row["label"] for row in rows]


def tuned_features():
    words = TfidfVectorizer(token_pattern=TOKEN.pattern, ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), min_df=2, sublinear_tf=True)
    return pipeline.make_union(words, characters)


def fit_default(texts, labels):
    steps = TfidfVectorizer(), linear_model.LogisticRegression(max_iter=1000)
    return pipeline.make_pipeline(*steps).fit(texts, labels).predict


def fit_svm(texts, labels):
    return pipeline.make_pipeline(tuned_features(), svm.LinearSVC(C=0.2)).fit(texts, labels).predict


def fit_stack(texts, labels):
    union = tuned_features()
    rows = union.fit_transform(texts)
    boundary = len(union.transformer_list[0][1].vocabulary_)

    def svm_on(columns):
        return pipeline.make_pipeline(preprocessing.FunctionTransformer(lambda x: x[:, columns]), svm.LinearSVC(C=0.4))

    members = {
        "all": svm.LinearSVC(C=0.2),
        "bayes": naive_bayes.ComplementNB(alpha=0.3),
        "words": svm_on(slice(boundary)),
        "characters": svm_on(slice(boundary, None)),
    }
    folds = model_selection.StratifiedKFold(5, shuffle=True, random_state=0)
    top = linear_model.LogisticRegression(max_iter=1000)
    stack = ensemble.StackingClassifier(list(members.items()), top, cv=folds).fit(rows, labels)
    return lambda batch: stack.predict(union.transform(batch))


def fit_fasttext(texts, labels):
    import fasttext

    def spaced(text):
        return " ".join(TOKEN.findall(text.lower()))

    lines = [f"__label__{label} {spaced(text)}\n" for text, label in zip(texts, labels)]
    random.Random(0).shuffle(lines)
    settings = dict(lr=0.5, epoch=15, wordNgrams=2, minn=3, maxn=5, dim=32, bucket=500_000)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.writelines(lines)
        file.flush()
        model = fasttext.train_supervised(file.name, thread=os.cpu_count(), verbose=0, **settings)
    return lambda batch: [best[len("__label__"):] for best, in model.predict(list(map(spaced, batch)))[0]]


PEERS = {"sklearn-default": fit_default, "sklearn": fit_svm, "sklearn-stack": fit_stack, "fasttext": fit_fasttext}


def timed(work, *args):
    start = perf_counter()
    return work(*args), perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--train", nargs="+", required=True)
    parser.add_argument("--test", nargs="+", required=True)
    parser.add_argument("--warm-up", nargs="+", default=[])
    parser.add_argument("--peers", default=",".join(PEERS))
    args = parser.parse_args()
    training, (warm_up, _) = load(args.train), load(args.warm_up)
    for peer in args.peers.split(","):
        predict, train_seconds = timed(PEERS[peer], *training)
        for path in args.test:
            texts, labels = load([path])
            first = texts[:FIRST_TEXTS]
            figures = {"peer": peer, "test": path, "trainSeconds": train_seconds}
            if warm_up and peer == "fasttext":
                figures["freshRate"] = len(first) / timed(predict, first)[1]
                predict(warm_up)
                figures["warmRate"] = len(texts) / statistics.median(timed(predict, texts)[1] for _ in range(5))
            answers = list(predict(texts))
            figures["accuracy"] = metrics.accuracy_score(labels, answers)
            figures["macroF1"] = metrics.f1_score(labels, answers, average="macro")
            print(json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
