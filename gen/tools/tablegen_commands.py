"""Prints the database that tells tblgen-lsp-server where includes are."""

import argparse
import json
from pathlib import Path


def entry(path: Path, includes: list[Path]) -> str:
    folders = ";".join(map(str, includes))
    return ("--- !FileInfo:\n"
            f"  filepath: {json.dumps(str(path), ensure_ascii=False)}\n"
            f"  includes: {json.dumps(folders, ensure_ascii=False)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the top of the checkout")
    parser.add_argument("llvm", type=Path, help="LLVM's include folder")
    args = parser.parse_args()

    rules = args.root / "rules"
    for path in sorted(rules.rglob("*.td")):
        print(entry(path, [rules]))
    ods = sorted([*args.root.glob("dialect/*/*.td"),
                  *args.root.glob("passes/*/*.td")])
    dialects = sorted({path.parent for path in ods})
    for path in ods:
        print(entry(path, [path.parent, *dialects, args.llvm]))


if __name__ == "__main__":
    main()
