"""The lecture notes' worked examples, and a few more, written as a student would type them."""

_A = {
    "inputs": "0, 1, 1\n1, 1, 0.5\n0.2, 0.2, 0.2\n0.5, 0.5, 0.5\n0.4, 0.6, 0.5\n0, 0, 0",
    "weights": "0.14, 0.75, 0.71\n0.99, 0.51, 0.37\n0.73, 0.81, 0.87",
    "passes": 2,
}
_B = {
    "inputs": "0.9, 0.9, 0.9\n0.8, 0.9, 0.8\n1, 0.9, 0.8\n1, 1, 1\n0.9, 1, 1.1\n1.1, 1, 0.7",
    "weights": "1.2, 1, 1\n1.2, 1, 1.2\n1, 1, 1",
    "passes": 10,
}
_C = _B | {"weights": "1, 0.8, 1\n0.8, 1, 1.2\n1, 1, 0.8"}

COMPETITIVE: dict[str, dict[str, object]] = {
    "A": _A,
    "B": _B,
    "C": _C,
    "B and C": _B | {"other_weights": _C["weights"]},
    "Chain": {
        "inputs": "0.2, 0.1\n0.9, 0.8\n0.1, 0.7\n0.8, 0.2",
        "weights": "0.3, 0.5\n0.7, 0.6\n0.4, 0.2\n0.5, 0.9",
        "neighborhood": "triangle",
        "passes": 3,
    },
    "Unit circle": {
        "inputs": "0.8, 0.6\n-0.6, 0.8\n0, -1\n0.96, 0.28\n-0.8, 0.6\n-0.28, -0.96",
        "weights": "0, 1\n-1, 0\n0.8, -0.6",
        "normalize": True,
        "passes": 2,
    },
}


def _letter(picture: str) -> str:
    return ", ".join("1" if pixel == "#" else "-1" for pixel in picture.replace(" ", ""))


_LETTERS = [
    _letter(".###. #...# ##### #...# #...#"),
    _letter("#.... #.... #.... #.... #####"),
    _letter("##### ..#.. ..#.. ..#.. ..#.."),
    _letter("#...# .#.#. ..#.. .#.#. #...#"),
]

HAMMING: dict[str, dict[str, object]] = {
    "The notes' example": {"patterns": "1, 1, 1\n-1, -1, -1\n1, -1, 1", "probe": "-1, 1, 1"},
    "Letters": {"patterns": "\n".join(_LETTERS), "probe": _letter("##.## ..#.. ..##. #.#.. ..#..")},
}

MAXNET: dict[str, dict[str, object]] = {
    "Clear lead": {"values": "1, 2, 5, 4, 3", "epsilon": 0.2},
    "Close race": {"values": "1, 2, 5, 4.5, 4.7", "epsilon": 0.2},
    "Small ε": {"values": "1, 2, 5, 4, 3", "epsilon": 0.1},
    "Large ε": {"values": "1, 2, 5, 4, 3", "epsilon": 0.5},
    "Tie": {"values": "1, 5, 2, 5, 3", "epsilon": 0.2},
}

DISTANCES: dict[str, dict[str, object]] = {
    "Clear lead": {"distances": "0.62, 0.48, 0.85, 0.23, 0.71, 0.39"},
    "Close race": {"distances": "0.62, 0.34, 0.85, 0.31, 0.71, 0.33"},
    "Tie": {"distances": "0.62, 0.3, 0.85, 0.3, 0.71, 0.5"},
}
