import json
import re
from html import unescape

import plotly.graph_objects as go
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import somviz
from somviz.boards.competitive import competitive_board
from somviz.boards.maxnet import maxnet_board
from somviz.boards.notation import vector
from somviz.boards.step import step_board
from somviz.boards.studies import ending_of, seeds_board
from somviz.data.typed import read_rows
from somviz.practice import questions
from somviz.studies.seeds import reseeded
from tests.experiments import any_experiment, model_of, som


def listed_units(board):
    return [int(unit) for unit in re.findall(r'</i>(\d+) <span class="muted"', board.body)]


@given(any_experiment(["som"], events=False), st.floats(0, 0.999))
def test_any_step_is_shown_with_the_winners_new_weights(experiment, share):
    run = somviz.train(experiment, frames=0)
    assume(run.steps)
    taken = int(share * run.steps)
    body = step_board(run, taken).body
    assert vector(run.weights_at(taken + 1)[run.winners[taken]], places=5) in body
    assert not re.search(r"\b(nan|inf)\b", body, re.IGNORECASE)


def test_the_table_lists_every_unit_of_a_small_map_and_the_notable_ones_of_a_large():
    assert listed_units(step_board(somviz.train(som([3, 4])), 5)) == list(range(1, 13))
    run = somviz.train(som([13]))
    step = run.inspect(5000)
    far = int(step.distances.argmax())
    notable = {step.winner, step.distances.argsort()[1], far, step.winner - 1, step.winner + 1}
    listed = listed_units(step_board(run, 5000, picked=[far]))
    assert set(listed) == {unit + 1 for unit in notable if 0 <= unit < 13}


def test_plotly_accepts_the_boards_figures():
    in_space = competitive_board(somviz.compete([[0, 1, 2]], [[1, 1, 1]])).slots["picture"][1]
    for markup, traces in ((in_space, 5), (step_board(somviz.train(), 0).body, 2)):
        figure = json.loads(unescape(re.search('data-figure="(.*?)"', markup)[1]))
        assert len(go.Figure(figure).data) == traces


def test_practice_sends_no_answer_before_its_question_is_answered():
    trace = somviz.compete([[0.13, 0.57]], [[0.91, 0.35], [0.29, 0.83]])
    asked, answers = list(questions(trace)), ["0.3053", None, "(0.21, 0.7)", "has input 1"]
    for done, answer in enumerate(answers):
        before, after = (str(competitive_board(trace, asked[n:])) for n in (done, done + 1))
        assert answer is None or (answer not in before and answer in after)


def test_a_very_long_contest_shows_its_first_and_last_rounds():
    board = maxnet_board(read_rows("1 1.01", "values")[0], 0.001, 1)
    assert len(board.names) == 52
    assert board.names[-2] == f"Round {len(somviz.maxnet([1, 1.01], 0.001).rounds):,}"


def test_the_wall_marks_the_seeds_at_which_kmeans_ends_in_a_poorer_optimum():
    """Two centers split a 4 × 1 rectangle's corners across (error 0.5) or along (error 2)."""
    corners, experiment = [[0, 0], [0, 1], [4, 0], [4, 1]], model_of("kmeans", units=2)
    starts = ([[0, 0], [4, 0]], [[0, 0], [0, 1]], [[0, 1], [4, 1]])
    runs = (somviz.train(experiment, data=corners, weights=start) for start in starts)
    body = seeds_board([ending_of(run) for run in runs]).body
    assert "1 of 3 in a poorer optimum" in body
    assert body.count("+300%</b>") == body.count('class="bad"') == 1


@pytest.mark.parametrize("link", ["data.name=fovea", "data.points=100"])
def test_the_wall_does_not_take_another_sample_for_another_optimum(link):
    """A lone unit has one optimum, the mean."""
    experiment = somviz.from_link(f"model.kind=kmeans&model.units=1&{link}")
    runs = map(somviz.train, reseeded(experiment, 64))
    assert ">0 of 64 in a poorer" in seeds_board([ending_of(run) for run in runs]).body


def test_the_inspector_names_a_disguise_only_while_it_lasts():
    run = somviz.train(somviz.from_link("model.sprouting=on&model.noise=on"))
    early, late = (str(step_board(run, taken, [])) for taken in (9, 50_000))
    assert "(sprouting, with noise)" in early
    assert "as the map sees it" not in late
