"""Words that sentences and slides share."""


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}" + ("" if amount == 1 else "es" if noun.endswith("s") else "s")


def percent(share: float) -> str:
    """To one decimal, with a half rounded up, as the player's numbers are.

    >>> percent(0.0125)
    '1.3%'
    """
    return f"{100 * share + 1e-9:.1f}%"
