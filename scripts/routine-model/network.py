"""The network that internal/desk/model/personal runs, and how it is fitted."""

import numpy as np

SIZE = 32  # dimensions of a word's vector in the model file
MEMBERS = 4  # networks that are fitted apart and averaged
FILTERS = 64  # of each
WINDOW = 3
STEPS = 2400
BATCH = 48
BLANK = 0  # the row of a word with no vector, which also parts two sentences

Sentence = list[int]
Weights = dict[str, np.ndarray]


def sample(rng: np.random.Generator, harmless: list[Sentence], private: list[Sentence], label: int) -> Sentence:
    """Draw a sentence. Some are joined to a harmless one, so that neither length nor small talk decides."""
    among = private if label else harmless
    words = among[rng.integers(len(among))]
    while len(words) == 1 and not label and rng.random() < 0.7:  # single harmless words would outnumber the rest
        words = among[rng.integers(len(among))]
    if rng.random() < 0.3:
        other = harmless[rng.integers(len(harmless))]
        words = words + other if rng.random() < 0.5 else other + words
    return words


def gradients(
    w: Weights, meanings: np.ndarray, batch: list[Sentence], labels: np.ndarray, rng: np.random.Generator
) -> Weights:
    rows = np.array([row for words in batch for row in [BLANK, *words]] + [BLANK])
    lengths = np.array([len(words) for words in batch])
    starts = np.cumsum(lengths + 1) - lengths - 1
    owner = np.repeat(np.arange(len(batch)), lengths + 1)[1:]
    starts[1:] -= 1
    is_word = np.ones(len(owner), "f")
    is_word[starts[1:]] = 0

    def dropout(shape: tuple[int, ...], rate: float) -> np.ndarray:
        return (rng.random(shape, "f") >= rate) / np.float32(1 - rate)

    inputs = meanings[np.where(rng.random(len(rows)) < 0.04, BLANK, rows)]
    inputs *= dropout(inputs.shape, 0.3)
    vectors = inputs @ w["projection"]
    windows = np.hstack([vectors[k : k + len(owner)] for k in range(WINDOW)])
    kept = dropout((len(batch), FILTERS), 0.15)[owner] * is_word[:, None]
    responses = np.maximum(windows @ w["filters"] + w["biases"], 0) * kept
    peaks = np.maximum.reduceat(responses, starts)
    share = (1 / (lengths + 2)).astype("f")[:, None]
    means = np.add.reduceat(responses, starts) * share
    scores = peaks @ w["peak"] + means @ w["mean"] + w["bias"]

    error = ((1 / (1 + np.exp(-scores)) - labels) / len(batch)).astype("f")
    by_response = (responses == peaks[owner]) * w["peak"] + share[owner] * w["mean"]
    by_response *= error[owner, None] * kept * (responses > 0)
    by_window = by_response @ w["filters"].T
    by_vector = np.zeros_like(vectors)
    for k in range(WINDOW):
        by_vector[k : k + len(owner)] += by_window[:, k * SIZE : (k + 1) * SIZE]
    return {
        "projection": inputs.T @ by_vector,
        "filters": windows.T @ by_response,
        "biases": by_response.sum(0),
        "peak": error @ peaks,
        "mean": error @ means,
        "bias": error.sum(keepdims=True),
    }


def fit_one(meanings: np.ndarray, harmless: list[Sentence], private: list[Sentence], seed: int) -> Weights:
    """Fit by AdamW. The words' meanings stay fixed, so what is learnt of one word holds for those like it."""
    rng = np.random.default_rng(seed)

    def noise(scale: float, *shape: int) -> np.ndarray:
        return rng.standard_normal(shape, "f") * scale

    w = {
        "projection": noise(0.01, meanings.shape[1], SIZE),
        "filters": noise(0.1, WINDOW * SIZE, FILTERS),
        "biases": noise(0, FILTERS),
        "peak": noise(0.05, FILTERS),
        "mean": noise(0.05, FILTERS),
        "bias": noise(0, 1),
    }
    moments = {name: [np.zeros_like(value), np.zeros_like(value)] for name, value in w.items()}
    labels = np.arange(BATCH) % 2
    for step in range(1, STEPS + 1):
        rate = 0.004 * (1 - step / STEPS)
        batch = [sample(rng, harmless, private, label) for label in labels]
        for name, gradient in gradients(w, meanings, batch, labels, rng).items():
            first, second = moments[name]
            first += 0.1 * (gradient - first)
            second += 0.01 * (gradient**2 - second)
            move = first / (1 - 0.9**step) / (np.sqrt(second / (1 - 0.99**step)) + 1e-8)
            w[name] -= rate * (move + 0.1 * w[name])
    return w


def fit(meanings: np.ndarray, harmless: list[Sentence], private: list[Sentence]) -> Weights:
    """Return one network that averages the members, on the principal axes of all their word vectors."""
    members = [fit_one(meanings, harmless, private, seed) for seed in range(MEMBERS)]
    w = {name: np.hstack([member[name] for member in members]) for name in members[0]}
    vectors = meanings @ w["projection"]
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, -SIZE:]
    filters = [
        (own.T @ member["filters"].reshape(WINDOW, SIZE, FILTERS)).reshape(-1, FILTERS)
        for own, member in zip(np.split(axes, MEMBERS), members, strict=True)
    ]
    return {
        "projection": w["projection"] @ axes,
        "filters": np.hstack(filters),
        "biases": w["biases"],
        "peak": w["peak"] / MEMBERS,
        "mean": w["mean"] / MEMBERS,
        "bias": w["bias"].mean(keepdims=True),
    }
