"""Records what Python's transformers computes, for the tests in src/transformers to compare with.

    python scripts/record-transformers.py tiny            writes src/transformers/fixtures/tiny.json
    python scripts/record-transformers.py OUT MODEL...    writes real models' token ids and hidden states to OUT
"""
import json
import math
import pathlib
import sys

import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer

TEXTS = [
    "یہ فون اچھا نہیں ہے، لیکن کیمرہ بہت عمدہ ہے۔",
    "Delivery late thi magar cheez zabardast hai 👍",
    "قیمت ۲۵۰۰ روپے؟ اِتنی مہنگی!",
]
TINY_IDS = [[2, 5, 9, 6, 6, 17, 3], [2, 11, 3]]
BERT = dict(hidden_size=8, num_hidden_layers=2, num_attention_heads=2, intermediate_size=12, type_vocab_size=2)
TINY = {
    "bert": BERT,
    "xlm-roberta": dict(BERT, pad_token_id=1, layer_norm_eps=1e-5),
    "distilbert": dict(dim=8, n_layers=2, n_heads=2, hidden_dim=12),
}


def rounded(tensor):
    return [round(value, 5) for value in tensor.flatten().tolist()]


def tiny(family, sizes):
    """The weights follow the formula in fixtures/tiny-encoder.ts, so only their names and shapes are recorded."""
    config = dict(sizes, vocab_size=20, max_position_embeddings=18)
    model = AutoModel.from_config(AutoConfig.for_model(family, **config)).eval()
    named = [(name, weights) for name, weights in model.named_parameters() if "pooler" not in name]
    for place, (name, weights) in enumerate(named):
        centre = float("norm.weight" in name.lower())
        values = [centre + 0.4 * math.sin(place + 0.7 * at * at) for at in range(weights.numel())]
        weights.data = torch.tensor(values).view_as(weights)
    states = torch.cat([model(torch.tensor([ids])).last_hidden_state[0] for ids in TINY_IDS])
    (states * torch.arange(states.numel()).cos().view_as(states)).sum().backward()
    first = next(weights for name, weights in named if name.endswith(("0.attention.self.query.weight", "0.attention.q_lin.weight")))
    return dict(
        config=dict(config, model_type=family),
        shapes={name: list(weights.shape) for name, weights in named},
        ids=TINY_IDS,
        states=rounded(states),
        queryGradient=rounded(first.grad),
    )


@torch.no_grad()
def real(name):
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name).eval()
    ids = tokenizer(TEXTS)["input_ids"]
    states = torch.cat([model(torch.tensor([row])).last_hidden_state[0] for row in ids])
    return dict(texts=TEXTS, ids=ids, states=rounded(states))


if sys.argv[1] == "tiny":
    out = pathlib.Path(__file__).parent.parent / "src/transformers/fixtures/tiny.json"
    out.write_text(json.dumps({family: tiny(family, sizes) for family, sizes in TINY.items()}))
else:
    pathlib.Path(sys.argv[1]).write_text(json.dumps({name: real(name) for name in sys.argv[2:]}))
