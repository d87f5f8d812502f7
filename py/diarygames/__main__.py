"""`python -m diarygames` is the `diarygames` command."""

from diarygames.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
