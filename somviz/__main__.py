"""`python -m somviz` is the `somviz` command."""

from somviz.cli import main

if __name__ == "__main__":
    main()
