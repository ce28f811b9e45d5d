"""Copies files and folders into one tree: `copy_tree.py OUTPUT LIST`.

LIST has two lines for each item: its path, and its path under OUTPUT.
"""

import shutil
import sys
from pathlib import Path


def main(output: Path, listing: Path) -> None:
    lines = listing.read_text(encoding="utf-8").splitlines()
    for source, relative in zip(lines[::2], lines[1::2], strict=True):
        target = output / relative
        if Path(source).is_dir():
            shutil.copytree(source, target, copy_function=shutil.copyfile, dirs_exist_ok=True)
            target.chmod(0o755)
        else:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
