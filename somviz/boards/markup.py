"""Write HTML and SVG from Python. Text is always escaped."""

import json
from collections.abc import Iterable
from typing import Any, TypeAlias

from markupsafe import Markup, escape

Content: TypeAlias = "str | int | Iterable[Content] | None"


def tag(name: str, /, *children: Content, **attributes: object) -> Markup:
    """An element, with its classes after dots. In an attribute's name, _ stands for -.

    >>> tag("p.muted", "a < b", data_slide=2)
    Markup('<p class="muted" data-slide="2">a &lt; b</p>')
    """
    name, *classes = name.split(".")
    attributes = {"class": " ".join(classes).strip() or None, **attributes}
    written = "".join(_attribute(*pair) for pair in attributes.items() if pair[1] is not None)
    return Markup(
        f"<{name}{written}>{join(*children)}" + ("" if name in ("hr", "img") else f"</{name}>")
    )


def _attribute(name: str, value: object) -> str:
    text = f"{value:.5g}" if isinstance(value, float) else value
    return f' {name.replace("_", "-")}="{escape(text)}"'


def join(*children: Content) -> Markup:
    parts = (
        escape(child) if isinstance(child, str | int) else join(*child)
        for child in children
        if child is not None
    )
    return Markup("".join(parts))


def sub(symbol: str, index: Content) -> Markup:
    return join(symbol, tag("sub", index))


def slot(name: str, kind: str = "div") -> Markup:
    return tag(kind, data_slot=name)


def beside(*parts: Content, shares: Iterable[int] = ()) -> Markup:
    """Side by side, or on a phone one below the other."""
    columns = " ".join(f"minmax(0, {share}fr)" for share in shares)
    return tag("div.beside", parts, style=f"--columns: {columns or 'none'}")


def titled(title: Content, *content: Content, note: Content = None) -> Markup:
    return tag("figure", tag("figcaption", title, " ", tag("span.muted", note)), content)


def verdict(*sentence: Content, is_good: bool = True) -> Markup:
    return tag("p.verdict" if is_good else "p.verdict.bad", sentence)


def plotted(figure: dict[str, Any], height: int) -> Markup:
    return tag("div", data_figure=json.dumps(figure), style=f"--height: {height}px")


def table(head: Iterable[Content], rows: Iterable[Markup], height: int | None = None) -> Markup:
    """It scrolls where it is too wide, or taller than `height`."""
    header = tag("thead", tag("tr", (tag("th", title) for title in head)))
    style = f"--height: {height}px" if height else "--height: none"
    return tag("div.scrolling", tag("table", header, tag("tbody", rows)), style=style, tabindex=0)


def row(*cells: Content, **attributes: object) -> Markup:
    return tag("tr", (tag("td", cell) for cell in cells), **attributes)


def marked(content: Content, when: object) -> Content:
    return tag("mark", content) if when else content


def swatch(color: str) -> Markup:
    return tag("i.swatch", style=f"--color: {color}")
