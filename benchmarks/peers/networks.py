"""The papers' networks as a researcher would write them in PyTorch, and scikit-learn's linear SVM as a yardstick.

    python networks.py CORPUS_FOLDER cnn|bigru|cnn-lstm EPOCHS THREADS SEED...
    python networks.py CORPUS_FOLDER sklearn

Prints a JSON line for each run. Times go from raw text to labels. Batches are shuffled and padded to their longest text.
"""
import csv
import json
import random
import re
import sys
import time
import warnings
from collections import Counter
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional as F

TOKEN = r"[^\W_]+|[^\w\s]"
VOCABULARY, MAX_TOKENS, BATCH = 20_000, 70, 64
PADDING, UNKNOWN = 0, 1

warnings.filterwarnings("ignore", "Using padding='same'")
find_tokens = re.compile(TOKEN).findall


def read(path):
    with open(path, encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [row["text"] for row in rows], [row["label"] for row in rows]


def embedding(width):
    table = nn.Embedding(VOCABULARY, width, padding_idx=PADDING)
    nn.init.uniform_(table.weight.data[1:], -0.05, 0.05)
    return table


def cnn(classes):
    words, convolution = embedding(50), nn.Conv1d(50, 250, 3)
    top = nn.Sequential(nn.Linear(250, 250), nn.Dropout(0.2), nn.ReLU(), nn.Linear(250, classes))
    return [words, convolution, top], lambda ids: top(convolution(words(ids).mT).relu().amax(2))


def bigru(classes):
    words, gru = embedding(300), nn.GRU(300, 80, batch_first=True, bidirectional=True)
    top = nn.Sequential(nn.Dropout(0.2), nn.Linear(320, classes))

    def forward(ids):
        states, _ = gru(words(ids))
        return top(torch.cat([states.amax(1), states.mean(1)], 1))

    return [words, gru, top], forward


def cnn_lstm(classes):
    words, lstm = embedding(300), nn.LSTM(768, 256, batch_first=True)
    banks = [nn.Conv1d(300, 256, width, padding="same") for width in (3, 4, 5)]
    top = nn.Sequential(nn.Dropout(0.3), nn.Linear(256, classes))

    def forward(ids):
        channels = words(ids).mT
        responses = torch.cat([bank(channels).relu() for bank in banks], 1)
        states, _ = lstm(F.max_pool1d(responses, 2).mT)
        return top(states.amax(1))

    return [words, lstm, *banks, top], forward


def padded(rows):
    longest = max(5, *map(len, rows))
    return torch.tensor([row + [PADDING] * (longest - len(row)) for row in rows])


def fit_network(build, texts, labels, epochs, seed):
    torch.manual_seed(seed)
    counts = Counter(token for text in texts for token in find_tokens(text.lower()))
    ids = {token: at for at, (token, _) in enumerate(counts.most_common(VOCABULARY - 2), 2)}
    encode = lambda text: [ids.get(token, UNKNOWN) for token in find_tokens(text.lower())[:MAX_TOKENS]]
    names = sorted(set(labels))
    parts, forward = build(len(names))
    model = nn.ModuleList(parts)
    adam = torch.optim.Adam(model.parameters(), fused=True)
    examples = [(encode(text), names.index(label)) for text, label in zip(texts, labels)]
    shuffler = random.Random(seed)
    for _ in range(epochs):
        shuffler.shuffle(examples)
        for start in range(0, len(examples), BATCH):
            rows, targets = zip(*examples[start : start + BATCH])
            adam.zero_grad()
            F.cross_entropy(forward(padded(rows)), torch.tensor(targets)).backward()
            adam.step()
    model.eval()

    @torch.inference_mode()
    def predict(batch):
        rows = [encode(text) for text in batch]
        scores = [forward(padded(rows[start : start + BATCH])) for start in range(0, len(rows), BATCH)]
        return [names[at] for at in torch.cat(scores).argmax(1).tolist()]

    return predict


def fit_svm(texts, labels):
    import classic

    return classic.fit_svm(texts, labels)


def timed(work):
    start = time.perf_counter()
    return work(), time.perf_counter() - start


def report(fit, train, test):
    predict, train_seconds = timed(lambda: fit(*train))
    answers, first_seconds = timed(lambda: predict(test[0]))
    others = train[0][: len(test[0])]
    _, later_seconds = timed(lambda: predict(others))
    accuracy = sum(answer == label for answer, label in zip(answers, test[1])) / len(answers)
    figures = {"firstRate": len(answers) / first_seconds, "laterRate": len(others) / later_seconds}
    print(json.dumps({"accuracy": float(accuracy), "trainSeconds": train_seconds, **figures}), flush=True)


def main(folder, name, *numbers):
    train, test = (read(Path(folder, f"{part}.csv")) for part in ("train", "test"))
    if name == "sklearn":
        return report(fit_svm, train, test)
    epochs, threads, *seeds = map(int, numbers)
    torch.set_num_threads(threads)
    build = {"cnn": cnn, "bigru": bigru, "cnn-lstm": cnn_lstm}[name]
    # Both sides load their code on a few rows before the clock starts.
    few = [column[::40] for column in train]
    fit_network(build, *few, 1, 0)(few[0])
    for seed in seeds:
        report(lambda texts, labels: fit_network(build, texts, labels, epochs, seed), train, test)


main(*sys.argv[1:])
