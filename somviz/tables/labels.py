"""Labels that are meant to be the same."""

from collections import Counter
from unicodedata import normalize

_RARE = 0.1  # as a share of the usual spelling's rows


def find_slips(texts: list[str]) -> dict[str, str]:
    """Rare spellings that differ from a usual one only in case, Unicode form or a final period.

    Two common spellings, like the genotypes Aa and AA, are different labels.

    >>> find_slips(["Adelie"] * 10 + ["adelie.", "Aa", "AA"])
    {'adelie.': 'Adelie'}
    """
    counts, slips = Counter(texts), {}
    usual: dict[str, str] = {}
    for text, count in counts.most_common():
        commonest = usual.setdefault(normalize("NFKC", text).casefold().removesuffix("."), text)
        if count <= _RARE * counts[commonest] and len(text) > 2:
            slips[text] = commonest
    return slips
