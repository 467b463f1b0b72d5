"""The papers' recipes as a researcher would write them in scikit-learn, gensim and PyTorch, on one thread.

    python papers.py SYSTEM JOB.json

The job holds texts, labels, asked, epochs and seed. Prints a line of JSON: the answers, and the CPU time of training.
"""
import os

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")

import copy
import json
import math
import random
import sys
from time import process_time

import numpy as np
import torch
from gensim.models import Word2Vec
from imblearn.over_sampling import SMOTE
from sklearn import ensemble, linear_model, model_selection, pipeline, svm
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from torch import nn
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

import classic

WORDS = {"token_pattern": r"\S+"}


def batches(rows, inputs, size):
    """Rows of about one length share a batch, so that little time goes on padding."""
    rows = random.sample(rows, len(rows))
    pools = [sorted(rows[at : at + 8 * size], key=lambda row: len(inputs[row])) for at in range(0, len(rows), 8 * size)]
    cut = [pool[at : at + size] for pool in pools for at in range(0, len(pool), size)]
    return random.sample(cut, len(cut))


def fit_network(model, inputs, labels, epochs, rate, size, patience=None):
    """With a patience, a tenth of the rows chooses the epoch."""
    names = sorted(set(labels))
    targets = torch.tensor([names.index(label) for label in labels])
    rows, held_out = list(range(len(labels))), None
    if patience:
        rows, held_out = model_selection.train_test_split(rows, test_size=0.1, stratify=labels)

    def scores(batch):
        return model(pad_sequence(batch, batch_first=True), torch.tensor([len(row) for row in batch]))

    @torch.inference_mode()
    def read(given):
        model.eval()
        order = torch.tensor([len(row) for row in given]).argsort()
        return torch.cat([scores([given[row] for row in part]) for part in order.split(size)])[order.argsort()]

    adam = torch.optim.Adam(model.parameters(), lr=rate, fused=True)
    best = {"loss": math.inf}
    for epoch in range(epochs):
        model.train()
        for batch in batches(rows, inputs, size):
            adam.zero_grad()
            F.cross_entropy(scores([inputs[row] for row in batch]), targets[batch]).backward()
            nn.utils.clip_grad_norm_(model.parameters(), 5)
            adam.step()
        if not held_out:
            continue
        loss = F.cross_entropy(read([inputs[row] for row in held_out]), targets[held_out]).item()
        if loss < best["loss"]:
            best = {"loss": loss, "epoch": epoch, "weights": copy.deepcopy(model.state_dict())}
        if epoch - best["epoch"] >= patience:
            break
    if held_out:
        model.load_state_dict(best["weights"])
    return lambda given: [names[at] for at in read(given).argmax(1)]


class CnnLstm(nn.Module):
    def __init__(self, words, classes):
        super().__init__()
        self.words, self.lstm = words, nn.LSTM(768, 256, batch_first=True)
        self.banks = nn.ModuleList(nn.Conv1d(300, 256, width, padding="same") for width in (3, 4, 5))
        self.top = nn.Sequential(nn.Dropout(0.3), nn.Linear(256, classes))

    def forward(self, ids, lengths):
        channels = self.words(ids).mT
        responses = torch.cat([bank(channels).relu() for bank in self.banks], 1) * (ids > 0)[:, None]
        states, _ = self.lstm(F.max_pool1d(responses, 2, ceil_mode=True).mT)
        return self.top(states[torch.arange(len(ids)), (lengths - 1) // 2])


class CLstm(nn.Module):
    def __init__(self, words, classes):
        super().__init__()
        self.words, self.bank = words, nn.Conv1d(64, 128, 3, padding="same")
        self.first, self.second = nn.LSTM(300, 128, batch_first=True), nn.LSTM(128, 64, batch_first=True)
        self.top = nn.Sequential(nn.Dropout(0.2), nn.Linear(128, classes))

    def forward(self, ids, _lengths):
        real = (ids > 0)[:, None]
        states = self.second(self.first(self.words(ids))[0])[0].mT * real
        return self.top((self.bank(states).relu() * real).amax(2))


class Rnn(nn.Module):
    def __init__(self, classes):
        super().__init__()
        self.rnn, self.top = nn.RNN(classes, 64, batch_first=True), nn.Sequential(nn.Dropout(0.3), nn.Linear(128, classes))

    def forward(self, steps, _lengths):
        states, _ = self.rnn(steps)
        return self.top(torch.cat([states.amax(1), states.mean(1)], 1))


def fit_on_word2vec(design, texts, labels, seed, **training):
    settings = dict(sg=1, vector_size=300, window=5, min_count=1, negative=5, epochs=5, workers=1, seed=seed)
    vectors = Word2Vec([text.split() for text in texts], **settings).wv
    # Row 0 is padding, and row 1 an unknown word.
    words = nn.Embedding.from_pretrained(F.pad(torch.tensor(vectors.vectors), (0, 0, 2, 0)), freeze=False, padding_idx=0)

    def encode(given):
        return [torch.tensor([vectors.key_to_index.get(word, -1) + 2 for word in text.split()] or [1]) for text in given]

    predict = fit_network(design(words, len(set(labels))), encode(texts), labels, **training)
    return lambda given: predict(encode(given))


def fit_rrls(texts, labels, epochs, seed):
    features = TfidfVectorizer(**WORDS)
    rows, labels = SMOTE().fit_resample(features.fit_transform(texts), labels)
    members = [ensemble.RandomForestClassifier(), linear_model.LogisticRegression(max_iter=1000), svm.LinearSVC()]
    folds = model_selection.StratifiedKFold(5, shuffle=True, random_state=seed)
    names = np.unique(labels)

    def steps(choices):
        return list(torch.tensor(np.stack(choices, 1)[..., None] == names).float())

    held_out = [model_selection.cross_val_predict(member, rows, np.array(labels), cv=folds) for member in members]
    top = fit_network(Rnn(len(names)), steps(held_out), list(labels), epochs, rate=0.001, size=64, patience=2)
    members = [member.fit(rows, labels) for member in members]
    return lambda given: top(steps([member.predict(features.transform(given)) for member in members]))


def fit_multinomial(texts, labels):
    features = pipeline.make_union(CountVectorizer(**WORDS), TfidfVectorizer(**WORDS))
    return pipeline.make_pipeline(features, linear_model.LogisticRegression(max_iter=1000)).fit(texts, labels).predict


def main(system, file):
    with open(file, encoding="utf-8") as source:
        job = json.load(source)
    rows, epochs, seed = (job["texts"], job["labels"]), job.get("epochs"), job["seed"]
    for set_seed in random.seed, np.random.seed, torch.manual_seed:
        set_seed(seed)
    fit = {
        "sklearn": lambda: classic.fit_svm(*rows),
        "sklearn-stack": lambda: classic.fit_stack(*rows),
        "multinomial-lr": lambda: fit_multinomial(*rows),
        "rrls": lambda: fit_rrls(*rows, epochs, seed),
        "cnn-lstm": lambda: fit_on_word2vec(CnnLstm, *rows, seed, epochs=epochs, rate=0.0001, size=128, patience=5),
        "c-lstm": lambda: fit_on_word2vec(CLstm, *rows, seed, epochs=epochs, rate=0.01, size=64),
    }[system]
    start = process_time()
    predict = fit()
    seconds = process_time() - start
    print(json.dumps({"answers": [str(answer) for answer in predict(job["asked"])], "seconds": seconds}))


main(*sys.argv[1:])
