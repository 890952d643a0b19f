"""Controls for the pages that work on a few typed numbers. What is typed goes into the address."""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from somviz.arrays import Floats
from somviz.data.typed import read_rows
from somviz.links import View
from somviz.ui import frame, state, widgets

Values = Mapping[str, object]


class Worksheet:
    def __init__(self, kind: type[View], examples: Mapping[str, Values]) -> None:
        """The defaults of `kind` fill in what an example leaves out."""
        self._kind = kind
        self._examples = {title: kind(**given).model_dump() for title, given in examples.items()}

    def __getitem__(self, field: str) -> Any:
        return self._values[field]

    def open(self) -> None:
        frame.opened(self._kind)

    def update(self, values: Values) -> None:
        state.apply_to_view(self._kind, **values)

    @property
    def _values(self) -> dict[str, object]:
        return state.view(self._kind).model_dump()

    @property
    def _name(self) -> str:
        return self._kind.__name__

    def tied(self, field: str) -> dict[str, Any]:
        """Arguments that make a widget show a field and change it."""
        return widgets.bound(
            f"{self._name} {field}", self[field], lambda x: self.update({field: x})
        )

    def show_examples(self) -> None:
        examples = self._examples
        matching = next((title for title in examples if examples[title] == self._values), None)
        tie = widgets.bound(
            f"{self._name} example", matching, lambda title: self.update(examples.get(title, {}))
        )
        st.pills("Examples", examples, wrap=True, **tie)

    def show_rows(self, field: str, label: str) -> None:
        height = 48 + 20 * min(8, max(2, self[field].count("\n") + 1))
        st.text_area(label, height=height, **self.tied(field))

    def rows(self, field: str, name: str, most_rows: int, most_columns: int) -> Floats:
        """The numbers typed in a field, if they fit on the screen."""
        if len(self[field]) > 20_000:
            raise ValueError(f"{name} is too long for this page")
        rows = read_rows(self[field], name)
        for size, most, what in (
            (len(rows), most_rows, "rows"),
            (rows.shape[1], most_columns, "numbers in a row"),
        ):
            if size > most:
                raise ValueError(f"{name} has {size} {what}, and this page takes at most {most}")
        return rows
