import json
import subprocess
import sys

import pytest

import somviz
from benchmarks.rig import ROOT
from somviz.cli import main


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_run_prints_the_final_measures(tmp_path, capsys, encoding):
    experiment, file = somviz.PRESETS["twisted"], tmp_path / "twisted.json"
    file.write_text(experiment.model_dump_json(), encoding)
    main(["run", str(file)])
    assert json.loads(capsys.readouterr().out) == somviz.train(experiment).metrics.as_dict()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "cannot read .*: No such file"),
        ("{seed: 1}", "is not JSON: .* line 1 column 2"),
        ("[]", "should be a valid dictionary"),
        ('{"model": {"distanse": "cosine"}}', "model.distanse: there is no such setting"),
    ],
)
def test_run_names_what_is_wrong_with_a_file(tmp_path, text, message):
    file = tmp_path / "experiment.json"
    if text:
        file.write_text(text)
    with pytest.raises(SystemExit, match=message):
        main(["run", str(file)])


def test_importing_somviz_loads_neither_streamlit_nor_plotly():
    code = "import sys, somviz; print({'streamlit', 'plotly'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).strip() == b"set()"


def test_both_ways_to_start_the_app_have_the_same_settings():
    copies = (ROOT / ".streamlit" / "config.toml", ROOT / "somviz" / "ui" / "config.toml")
    assert copies[0].read_bytes() == copies[1].read_bytes()
