"""Write internal/desk/model/personal/model.json.gz from the sentences beside this script.

Usage: build.py SCOWL CACHE.npz
SCOWL is the folder of Debian's scowl package, /usr/share/dict/scowl. CACHE.npz keeps the words' embeddings
between runs, since they take minutes. Install requirements.txt first.
A model wrote and labelled the sentences.
"""

import gzip
import json
import re
import sys
import unicodedata
from pathlib import Path

import network
import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

HERE = Path(__file__).parent
OUT = HERE / "../../internal/desk/model/personal/model.json.gz"
ENCODER = "Xenova/all-MiniLM-L6-v2"
DIRECTIONS = 256  # of the encoder's 384 that the fit may use
LEVELS = 26  # that a dimension is rounded to, one for each letter


def words_of(sentence: str) -> list[str]:
    """Cut a sentence as the builtin drafter does, with 0 for any number."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", sentence.lower()) if not unicodedata.combining(c))
    return ["0" if word.isdigit() else word for word in re.findall(r"[a-z]+|\d+", plain)]


def read(pattern: str) -> list[list[str]]:
    """Return the examples of one label. Every third is typed in haste, without apostrophes."""
    lines = [line for path in sorted((HERE / "sentences").glob(pattern)) for line in path.read_text().splitlines()]
    return [words_of(line if n % 3 else line.replace("'", "")) for n, line in enumerate(lines)]


def dictionary(scowl: Path, tokenizer: Tokenizer) -> set[str]:
    words = set(tokenizer.get_vocab())
    for spelling in ("english", "british", "american"):
        for size in (10, 20, 35, 40, 50):
            words.update((scowl / f"{spelling}-words.{size}").read_text(errors="replace").split())
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def embed(words: list[str], tokenizer: Tokenizer, cache: Path) -> np.ndarray:
    known = {}
    if cache.exists():
        with np.load(cache) as kept:
            known = dict(zip(kept["words"].tolist(), kept["vectors"], strict=True))
    if missing := sorted(set(words) - known.keys(), key=lambda word: (len(word), word)):
        encoder = onnxruntime.InferenceSession(hf_hub_download(ENCODER, "onnx/model.onnx"))
        tokenizer.enable_padding()
        for start in range(0, len(missing), 128):
            batch = missing[start : start + 128]
            encoded = tokenizer.encode_batch(batch)
            ids, mask = np.array([e.ids for e in encoded]), np.array([e.attention_mask for e in encoded])
            states = encoder.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
            sums = (states * mask[..., None]).sum(1).astype("f")
            known.update(zip(batch, sums / np.linalg.norm(sums, axis=1, keepdims=True), strict=True))
        np.savez(cache, words=list(known), vectors=np.array(list(known.values())))
    return np.array([known[word] for word in words])


def even_out(embeddings: np.ndarray) -> np.ndarray:
    """Keep the main directions, damp the strongest, and put the blank row first."""
    centred = embeddings - embeddings.mean(0)
    variances, directions = np.linalg.eigh(centred.T @ centred / len(centred))
    meanings = centred @ (directions[:, -DIRECTIONS:] / variances[-DIRECTIONS:] ** 0.25)
    return np.vstack([np.zeros((1, DIRECTIONS), "f"), meanings / meanings.std()])


def pack(words: list[str], meanings: np.ndarray, w: network.Weights) -> dict:
    """Round every dimension by the same step, so that the weak axes compress to little."""
    vectors = meanings[1:] @ w["projection"]
    step = float(vectors.std()) * 0.8
    letters = np.clip(np.round(vectors / step) + LEVELS // 2, 0, LEVELS - 1).astype("u1") + ord("a")

    def short(values: np.ndarray) -> list[float]:
        return values.astype(float).round(4).tolist()

    return {
        "words": words,
        "vectors": letters.tobytes().decode(),
        "levels": short((np.arange(LEVELS) - LEVELS // 2) * step),
        "size": network.SIZE,
        "filters": [
            {"weights": short(weights), "bias": short(bias), "peak": short(peak), "mean": short(mean)}
            for weights, bias, peak, mean in zip(w["filters"].T, w["biases"], w["peak"], w["mean"], strict=True)
        ],
        "bias": short(w["bias"][0]),
    }


def main(scowl: Path, cache: Path) -> None:
    harmless, private = read("harmless*.txt"), read("private*.txt")
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    words = sorted(dictionary(scowl, tokenizer).union(*harmless, *private))
    meanings = even_out(embed(words, tokenizer, cache))
    rows = {word: row for row, word in enumerate(words, 1)}
    weights = network.fit(meanings, *([[rows[word] for word in s] for s in group] for group in (harmless, private)))
    model = json.dumps(pack(words, meanings, weights), separators=(",", ":"))
    OUT.write_bytes(gzip.compress(model.encode(), 6, mtime=0))
    print(f"{len(words)} words, {len(harmless) + len(private)} examples, {OUT.stat().st_size} bytes")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
