"""Set somviz up in `.venv`, then start it. This needs nothing but Python.

python start.py        the app; options such as --port are passed on
python start.py test   the tests; options are passed on to pytest
"""

import os
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SIDE_BY_SIDE = ("--numprocesses=2", "--dist=worksteal")  # browser tests spend much time waiting


def install(target: str) -> None:
    """Install the project, unless that has been done since its dependencies last changed."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.txt"))
    stamp = HOME / f"installed{target}"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {HOME}. This takes a minute or two, once.", flush=True)
    if not PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if subprocess.call([*pip, "install", "--editable", f"{ROOT}{target}"]):
        sys.exit("The installation failed; pip's message is above.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        install("[test]")
        return subprocess.call([PYTHON, "-m", "pytest", *SIDE_BY_SIDE, *arguments[1:]], cwd=ROOT)
    install("")
    return subprocess.call([PYTHON, "-m", "somviz", *arguments])


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        sys.exit(main(sys.argv[1:]))
