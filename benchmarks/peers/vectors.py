"""gensim's side of the `vectors` suite. Each command prints one line of JSON.

    vectors.py train CSV MODEL SEED THREADS PAIRS   times word2vec from raw text, and gives the cosine of each pair
    vectors.py exchange FOLDER NAME...              loads each of our files, and writes gensim's own file of that name
"""
import csv
import json
import re
import sys
import time
from pathlib import Path

import numpy
from gensim.models import KeyedVectors, Word2Vec

TOKEN = re.compile(r"[^\W_]+|[^\w\s]")


def train(path, model, seed, threads, pairs):
    with open(path, encoding="utf-8", newline="") as file:
        texts = [row["text"] for row in csv.DictReader(file)]
    start, cpu_start = time.perf_counter(), time.process_time()
    sentences = [TOKEN.findall(text.lower()) for text in texts]
    vectors = Word2Vec(
        sentences, sg=int(model == "skip-gram"), vector_size=300, window=5, min_count=5, negative=5, epochs=5,
        workers=int(threads), seed=int(seed),
    ).wv
    seconds, cpu_seconds = time.perf_counter() - start, time.process_time() - cpu_start
    cosines = [float(vectors.similarity(a, b)) if a in vectors and b in vectors else None for a, b in json.loads(pairs)]
    return {"seconds": seconds, "cpuSeconds": cpu_seconds, "tokens": sum(map(len, sentences)), "cosines": cosines}


def exchange(folder, *names):
    folder = Path(folder)
    words = json.loads((folder / "words.json").read_text(encoding="utf-8"))
    values = numpy.fromfile(folder / "values", dtype="<f4").reshape(len(words), -1)
    expected = KeyedVectors(values.shape[1])
    expected.add_vectors(words, values)
    equal = {}
    for name in names:
        binary = ".bin" in name
        loaded = KeyedVectors.load_word2vec_format(str(folder / f"ours{name}"), binary=binary)
        equal[name] = loaded.index_to_key == words and bool(numpy.array_equal(loaded.vectors, values))
        expected.save_word2vec_format(str(folder / f"gensim{name}"), binary=binary)
    return equal


if __name__ == "__main__":
    print(json.dumps({"train": train, "exchange": exchange}[sys.argv[1]](*sys.argv[2:])))
