"""Keeps the checked-in copy of the generated files equal to fresh output."""

import argparse
import difflib
import os
import sys
from pathlib import Path


def contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def stale_files(folder: Path, fresh: list[Path]) -> dict[Path, bytes | None]:
    """Maps each wrong file to what it should hold, or None if it should go."""
    wanted: dict[Path, bytes | None] = {
        path: None for path in folder.glob("[!.]*") if path.is_file()}
    wanted.update({folder / path.name: path.read_bytes() for path in fresh})
    return {path: text for path, text in sorted(wanted.items())
            if contents(path) != text}


def update(stale: dict[Path, bytes | None], root: Path) -> None:
    for path, text in stale.items():
        if text is None:
            verb = "removed"
            path.unlink()
        else:
            verb = "updated" if path.exists() else "added"
            path.parent.mkdir(exist_ok=True)
            temporary = path.with_name(path.name + ".tmp")
            temporary.write_bytes(text)
            os.replace(temporary, path)
        print(verb, path.relative_to(root))
    if not stale:
        print("The generated files are up to date.")


def lines(text: bytes | None) -> list[str]:
    return (text or b"").decode(errors="replace").splitlines(keepends=True)


def show(stale: dict[Path, bytes | None], root: Path) -> None:
    for path, text in stale.items():
        name = path.relative_to(root)
        sys.stdout.writelines(difflib.unified_diff(
            lines(contents(path)), lines(text),
            f"{name} (checked in)", f"{name} (from the rules)"))
    if stale:
        print("The review copy is stale. To update it, run: ./dev regen")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="write nothing; show the diff and exit 1")
    parser.add_argument("--keep", action="append", default=[], metavar="NAME",
                        help="a file that this build cannot generate")
    parser.add_argument("root", type=Path, help="the top of the checkout")
    parser.add_argument("fresh", type=Path, nargs="+")
    args = parser.parse_args()

    stale = stale_files(args.root / "rules" / "generated", args.fresh)
    stale = {path: text for path, text in stale.items()
             if path.name not in args.keep}
    (show if args.check else update)(stale, args.root)
    return 1 if args.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
