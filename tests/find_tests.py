"""Prints each test's file, and after it the words of its `# meson:` line."""

import re
from pathlib import Path

TESTS = Path(__file__).parent

for path in sorted([*TESTS.rglob("*Test.cpp"), *TESTS.rglob("test_*.py")]):
    tags = re.findall(r"(?m)^# meson: (.*)", path.read_text(encoding="utf-8"))
    print(path.relative_to(TESTS).as_posix(), *tags)
