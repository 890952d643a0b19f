"""A lesson: a prediction, a run that reveals the answer, and a challenge."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from somviz.arrays import Floats
from somviz.experiment import Experiment
from somviz.knobs import Knob, find_knob, turn
from somviz.lessons.conditions import Condition, Facts, holds, parts
from somviz.links import from_query, query_of, without
from somviz.networks import hamming, maxnet
from somviz.outcome import is_twisted
from somviz.player.views import TITLES, Viewing
from somviz.run import Run, train
from somviz.settings import OneOf, Settings, validated

TEXTS = Path(__file__).with_name("texts")

Values = Mapping[str, str | float]


class Scene(Settings):
    """A map, given by its link, or else a Hamming net that feeds a Maxnet."""

    text: str
    controls: dict[str, str | float] = Field(min_length=1, max_length=3)  # with their first values
    link: str = ""
    view: Annotated[str, OneOf(("auto", *TITLES))] = "auto"
    patterns: list[list[float]] = Field(default_factory=list)
    probe: list[float] = Field(default_factory=list)

    @property
    def _linked(self) -> Experiment:
        return from_query(without(Viewing, query_of(self.link)))

    @property
    def first_view(self) -> str:
        linked = dict(query_of(self.link)).get("view", "auto")
        return validated(Viewing, {"view": linked}).view if self.view == "auto" else self.view

    def check(self) -> None:
        if not self.patterns:
            _ = self.experiment({}), self.first_view
        elif list(self.controls) != ["epsilon"]:
            raise ValueError("controls: a scene with patterns has the one control epsilon")
        else:
            self.facts({})

    def knob(self, name: str) -> Knob:
        if self.patterns and name == "epsilon":
            return Knob("Inhibition ε", lambda _: {}, span=(0.05, 0.5))
        return find_knob(self._linked, name, "controls")

    def experiment(self, values: Values) -> Experiment:
        chosen = {**self.controls, **values}
        return turn(self._linked, [(self.knob(name), x) for name, x in chosen.items()])

    def values_in(self, text: str) -> dict[str, str | float]:
        """Those of the controls, from an address, where semicolons part them."""
        given = text.split(";") if text else list(map(str, self.controls.values()))
        if len(given) != len(self.controls):
            raise ValueError(f"values: should be {len(self.controls)}, one for each control")
        pairs = zip(self.controls, given, strict=True)
        return {name: self.knob(name).read(each) for name, each in pairs}

    def matches(self) -> Floats:
        """In how many bits the probe matches each pattern."""
        return hamming(self.patterns, self.probe) + len(self.probe)

    def facts(self, values: Values, run: Run | None = None) -> Facts:
        if self.patterns:
            contest = maxnet(self.matches(), float({**self.controls, **values}["epsilon"]))
            return {
                "rounds": len(contest.rounds),
                "winner": 0 if contest.winner is None else contest.winner + 1,
            }
        run = run or train(self.experiment(values), frames=0)
        gaps, across = run.u_matrix, run.weights[:, 0]
        return run.metrics.as_dict() | {
            "twisted": int(bool(is_twisted(run))),
            "pieces": run.metrics.pieces,
            "steps": run.steps,
            "left_share": float(np.mean(across < 0.5)),
            "ridge": None if gaps is None else float(gaps.max() / (np.median(gaps) or np.inf)),
        }


class Prediction(Settings):
    question: str
    options: list[str] = Field(min_length=2)
    answer: int = Field(ge=1)  # counted from 1


class Challenge(Scene):
    goal: list[Condition] = Field(min_length=1)
    solution: dict[str, str | float]
    most_changes: int = 3

    def changes(self, values: Values) -> int:
        return sum(self.controls[name] != value for name, value in values.items())


class Claim(Settings):
    """What the lesson's words say about its reveal, at these values of the controls."""

    at: dict[str, str | float] = Field(default_factory=dict)
    holds: list[Condition]


class Lesson(Settings):
    title: str
    introduction: str
    prediction: Prediction
    reveal: Scene
    challenge: Challenge
    claims: list[Claim] = Field(default_factory=list)

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.prediction.answer > len(self.prediction.options):
            raise ValueError("prediction.answer is not one of the options")
        for scene in (self.reveal, self.challenge):
            scene.check()
        if strays := set(self.challenge.solution) - set(self.challenge.controls):
            raise ValueError(f"challenge.solution: {min(strays)} is not among the controls")
        return self

    def faults(self) -> list[str]:
        """Try the claims and the challenge against the engine."""
        found = [
            f"at {claim.at}, {condition} does not hold: it is {facts[parts(condition)[0]]}"
            for claim in self.claims
            for facts in [self.reveal.facts(claim.at)]
            for condition in claim.holds
            if not holds(condition, facts)
        ]
        challenge = self.challenge
        for values, should_pass, name in (
            ({}, False, "start"),
            (challenge.solution, True, "solution"),
        ):
            facts = challenge.facts(values)
            passes = all(holds(condition, facts) for condition in challenge.goal)
            if (passes and challenge.changes(values) <= challenge.most_changes) != should_pass:
                found.append(
                    f"the challenge's {name} {'fails' if should_pass else 'passes'}: {facts}"
                )
        return found


def read_lessons(folder: Path) -> dict[str, Lesson]:
    """By file name, without its leading number."""
    lessons: dict[str, Lesson] = {}
    for file in sorted(folder.glob("*.toml")):
        name = file.stem.lstrip("0123456789").lstrip("-") or file.stem
        try:
            if name in lessons:
                raise ValueError(f"another lesson is called {name} too; the number does not count")
            lessons[name] = validated(Lesson, tomllib.loads(file.read_text("utf-8-sig")))
        except (ValueError, OSError) as error:
            raise ValueError(f"{file.name}: {error}") from None
    return lessons
