"""Records what PyTorch computes for tiny networks, one text at a time, for src/runtime/pytorch.test.ts.

    python scripts/record-pytorch.py > src/fixtures/pytorch.json

For each network: its weights under this package's names and layouts, its probabilities, and its weights after some
steps of dense Adam with clipping, on batches that leave most words out.
"""
import json

import torch
from torch import nn
from torch.nn import functional as F

WORDS, WIDTH, CLASSES = 9, 3, 3
TEXTS = [[1, 2, 3, 4, 5, 2, 7], [6], [8, 1], [3, 3, 5, 1]]
LABELS = [0, 1, 2, 1]
BATCHES = [[0, 1], [2], [2, 3], [3], [1], [0, 2]]
RATE, CLIP = 0.01, 0.5


def dense(units, relu):
    return {"block": "dense", "units": units, "relu": relu}


def recurrent(cell, units, bidirectional):
    return {"block": "recurrent", "cell": cell, "units": units, "bidirectional": bidirectional}


def pooling(*modes):
    return {"block": "pooling", "modes": modes}


NETWORKS = {
    "cnn": [{"block": "convolution", "widths": [3], "filters": 5}, dense(4, True)],
    "bigru": [recurrent("gru", 3, True), pooling("max", "mean")],
    "cnn-lstm": [{"block": "convolution", "widths": [3, 4, 5], "filters": 2, "pool": 2}, recurrent("lstm", 3, False), pooling("max")],
    "rnn": [recurrent("rnn", 5, False), pooling("last")],
    "bilstm": [recurrent("lstm", 2, True), recurrent("lstm", 2, True), pooling("attention", "last")],
    "c-lstm": [recurrent("lstm", 3, False), {"block": "convolution", "widths": [2], "filters": 4}],
    "fasttext": [pooling("mean"), {"block": "batch-norm"}, dense(4, True)],
}


def build(layer, width):
    """Returns the layer's module, its function of one text's vectors, its width, and a reader of its weights."""
    block = layer["block"]
    if block == "dense":
        m = nn.Linear(width, layer["units"])
        return m, lambda x: m(x).relu() if layer["relu"] else m(x), layer["units"], lambda: {"weights": m.weight.T, "bias": m.bias}
    if block == "batch-norm":
        m = nn.BatchNorm1d(width).eval()
        for values in (m.weight, m.bias, m.running_mean, m.running_var):
            nn.init.uniform_(values, 0.2, 1)
        return m, m, width, lambda: {"scale": m.weight, "bias": m.bias, "mean": m.running_mean, "variance": m.running_var}
    if block == "convolution":
        m = nn.ModuleList(nn.Conv1d(width, layer["filters"], size, padding="same") for size in layer["widths"])
        apply = lambda x: F.max_pool1d(torch.cat([c(x.T).relu() for c in m]), layer.get("pool", len(x)), ceil_mode=True).T
        read = lambda: {f"filters{i}": c.weight.permute(2, 0, 1) for i, c in enumerate(m)} | {"bias": torch.cat([c.bias for c in m])}
        return m, apply, len(m) * layer["filters"], read
    if block == "recurrent":
        m = getattr(nn, layer["cell"].upper())(width, layer["units"], bidirectional=layer["bidirectional"])
        sides = {"forward": ""} | ({"backward": "_reverse"} if m.bidirectional else {})
        parts = {"input": "weight_ih", "inputBias": "bias_ih", "state": "weight_hh", "stateBias": "bias_hh"}
        read = lambda: {f"{side}.{part}": getattr(m, f"{name}_l0{end}").t() for side, end in sides.items() for part, name in parts.items()}
        return m, lambda x: m(x)[0], len(sides) * layer["units"], read
    attends = "attention" in layer["modes"]
    m = nn.Sequential(nn.Linear(width, width), nn.Tanh(), nn.Linear(width, 1, bias=False)) if attends else nn.Identity()
    pools = {
        "max": lambda x: x.amax(0),
        "mean": lambda x: x.mean(0),
        # Here only the network that attends is both bidirectional and pooled by its last states.
        "last": lambda x: torch.cat([x[-1, : width // 2], x[0, width // 2 :]]) if attends else x[-1],
        "attention": lambda x: (m(x).softmax(0) * x).sum(0),
    }
    read = lambda: {"weights": m[0].weight.T, "bias": m[0].bias, "context": m[2].weight} if attends else {}
    return m, lambda x: torch.cat([pools[mode](x) for mode in layer["modes"]])[None], width * len(layer["modes"]), read


def numbers(tensor):
    return [round(value, 7) for value in tensor.flatten().tolist()]


def record(layers):
    torch.manual_seed(1)
    layers = [*layers, dense(CLASSES, False)]
    embedding, built, width = nn.Embedding(WORDS, WIDTH), [], WIDTH
    for layer in layers:
        built.append(build(layer, width))
        width = built[-1][2]

    def logits(texts):
        rows = []
        for text in texts:
            x = embedding(torch.tensor(text))
            for _, apply, _, _ in built:
                x = apply(x)
            rows.append(x)
        return torch.cat(rows)

    def weights():
        named = {f"{at}.{name}": values for at, (*_, read) in enumerate(built) for name, values in read().items()}
        return {name: numbers(values) for name, values in {"embedding": embedding.weight, **named}.items()}

    result = {"layers": layers, "weights": weights(), "probabilities": numbers(logits(TEXTS).softmax(1))}
    if any(layer["block"] == "batch-norm" for layer in layers):
        return result
    parameters = list(nn.ModuleList([embedding, *(part[0] for part in built)]).parameters())
    adam = torch.optim.Adam(parameters, RATE)
    for batch in BATCHES:
        adam.zero_grad()
        F.cross_entropy(logits([TEXTS[i] for i in batch]), torch.tensor([LABELS[i] for i in batch])).backward()
        nn.utils.clip_grad_norm_(parameters, CLIP)
        adam.step()
    return result | {"trained": weights()}


settings = {"words": WORDS, "width": WIDTH, "texts": TEXTS, "labels": LABELS, "batches": BATCHES, "rate": RATE, "clip": CLIP}
print(json.dumps(settings | {"networks": {name: record(layers) for name, layers in NETWORKS.items()}}, separators=(",", ":")))
