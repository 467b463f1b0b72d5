"""Peers for the `transformers` suite. Each command prints one line of JSON.

    export MODEL FOLDER     writes the model to FOLDER as ONNX, at full precision and with 8-bit weights
    encode MODEL TEXTS      sentence-transformers' vectors and time; TEXTS is JSON with texts and warmUp
    tune MODEL JOB          fine-tunes in PyTorch as `fineTuned` does; JOB is JSON with train, test and options
"""
import json
import math
import pathlib
import shutil
import sys
import time

import torch
from transformers import AutoConfig, AutoModel, AutoTokenizer, get_linear_schedule_with_warmup

WINDOW = 128


def stopwatch():
    wall, cpu = time.perf_counter(), time.process_time()
    return lambda: {"seconds": time.perf_counter() - wall, "cpuSeconds": time.process_time() - cpu}


def export(name, folder):
    from huggingface_hub import hf_hub_download
    from onnxruntime.quantization import QuantType, quantize_dynamic

    class Hidden(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.model = AutoModel.from_pretrained(name, attn_implementation="eager")

        def forward(self, input_ids, attention_mask):
            return self.model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state

    onnx = pathlib.Path(folder, "onnx")
    onnx.mkdir(parents=True, exist_ok=True)
    for file in ["config.json", "tokenizer.json", "tokenizer_config.json"]:
        shutil.copy(hf_hub_download(name, file), folder)
    names = ["input_ids", "attention_mask", "last_hidden_state"]
    sample = (torch.full((2, 5), 5), torch.tensor([[1] * 5, [1, 1, 1, 0, 0]]))
    axes = {name: {0: "batch", 1: "tokens"} for name in names}
    full = str(onnx / "model.onnx")
    torch.onnx.export(Hidden().eval(), sample, full, input_names=names[:2], output_names=names[2:], dynamic_axes=axes, dynamo=False)
    settings = dict(weight_type=QuantType.QInt8, per_channel=True, reduce_range=True, op_types_to_quantize=["MatMul"])
    quantize_dynamic(full, onnx / "model_quantized.onnx", **settings)
    return {"folder": folder}


def encode(name, file):
    from sentence_transformers import SentenceTransformer

    job = json.loads(pathlib.Path(file).read_text())
    model = SentenceTransformer(name, device="cpu")
    model.encode(job["warmUp"])
    elapsed = stopwatch()
    vectors = model.encode(job["texts"], normalize_embeddings=True)
    return {**elapsed(), "vectors": vectors.tolist()}


def tune(name, file):
    """The frozen layers' output is cached here too, so that the times compare like with like."""
    job = json.loads(pathlib.Path(file).read_text())
    options, train, test = job["options"], job["train"], job["test"]
    torch.manual_seed(0)
    elapsed = stopwatch()
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModel.from_pretrained(name, config=AutoConfig.from_pretrained(name, attention_probs_dropout_prob=0.0)).eval()
    layers = model.encoder.layer
    top, model.encoder.layer = layers[-options["layers"] :], layers[: -options["layers"]]
    labels = sorted({row["label"] for row in train})
    head = torch.nn.Sequential(torch.nn.Dropout(0.1), torch.nn.Linear(model.config.hidden_size, len(labels)))
    trained = torch.nn.ModuleList([top, head])

    @torch.no_grad()
    def frozen(rows):
        states = [None] * len(rows)
        for batch in torch.tensor([len(row["text"]) for row in rows]).argsort().split(32):
            inputs = tokenizer([rows[at]["text"] for at in batch], padding=True, truncation=True, max_length=WINDOW, return_tensors="pt")
            for at, hidden, mask in zip(batch, model(**inputs).last_hidden_state, inputs["attention_mask"]):
                states[at] = hidden[mask.bool()]
        return states

    def logits(states):
        hidden = torch.nn.utils.rnn.pad_sequence(states, batch_first=True)
        lengths = torch.tensor([len(state) for state in states])[:, None]
        mask = torch.arange(hidden.shape[1]) < lengths
        for layer in top:
            hidden = layer(hidden, mask[:, None, None, :])
        return head((hidden * mask[..., None]).sum(1) / lengths)

    states, targets = frozen(train), torch.tensor([labels.index(row["label"]) for row in train])
    steps = options["epochs"] * math.ceil(len(train) / options["batchSize"])
    adam = torch.optim.Adam(trained.parameters(), lr=options["learningRate"])
    schedule = get_linear_schedule_with_warmup(adam, steps // 10, steps)
    trained.train()
    for _ in range(options["epochs"]):
        for batch in torch.randperm(len(train)).split(options["batchSize"]):
            torch.nn.functional.cross_entropy(logits([states[at] for at in batch]), targets[batch]).backward()
            torch.nn.utils.clip_grad_norm_(trained.parameters(), 5)
            adam.step()
            schedule.step()
            adam.zero_grad()
    taken = elapsed()
    trained.eval()
    with torch.no_grad():
        right = sum(labels[logits([state]).argmax()] == row["label"] for state, row in zip(frozen(test), test))
    return {"accuracy": right / len(test), **taken}


print(json.dumps({"export": export, "encode": encode, "tune": tune}[sys.argv[1]](*sys.argv[2:])))
