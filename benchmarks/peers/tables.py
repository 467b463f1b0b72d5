"""Labels a CSV file with pandas and fastText.

    python tables.py train TRAIN.csv MODEL
    python tables.py label MODEL IN.csv OUT.csv
    python tables.py time MODEL IN.csv OUT.csv    runs `label` in a fresh process, and prints its cost as JSON
"""
import json, re, resource, subprocess, sys, tempfile, time

WORD = re.compile(r"[^\W_]+|[^\w\s]")


def tokens(text):
    return " ".join(WORD.findall(text.lower()))


def train(source, target):
    import fasttext, pandas

    table = pandas.read_csv(source, dtype=str, keep_default_na=False).sample(frac=1, random_state=1)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
        file.writelines(f"__label__{label} {tokens(text)}\n" for text, label in zip(table.text, table.label))
        file.flush()
        model = fasttext.train_supervised(
            file.name, lr=0.5, epoch=15, wordNgrams=2, minn=3, maxn=5, dim=32, bucket=500_000, thread=2, verbose=0
        )
    model.save_model(target)


def label(model_path, source, target):
    import fasttext, pandas

    model = fasttext.load_model(model_path)
    table = pandas.read_csv(source, dtype=str, keep_default_na=False)
    labels, chances = model.predict([tokens(text) for text in table.text])
    table["predicted"] = [row[0].removeprefix("__label__") for row in labels]
    table["confidence"] = [round(float(row[0]), 4) for row in chances]
    table.to_csv(target, index=False, encoding="utf-8-sig")


def time_label(*args):
    start = time.perf_counter()
    subprocess.run([sys.executable, __file__, "label", *args], check=True)
    seconds = time.perf_counter() - start
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(json.dumps({"seconds": seconds, "cpuSeconds": usage.ru_utime + usage.ru_stime, "megabytes": megabytes}))


if __name__ == "__main__":
    {"train": train, "label": label, "time": time_label}[sys.argv[1]](*sys.argv[2:])
