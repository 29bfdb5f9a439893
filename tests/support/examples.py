"""Finds the examples in a page of the manual, and checks them.

A comment above a fenced block says what the block is:

    <!-- from: PATH -->    an excerpt of that file
    <!-- write: PATH -->   a file for the reader to save
    <!-- edit: PATH -->    a diff for the reader to apply

A `console` block has commands after `$ `, each followed by what it prints. In
an excerpt or an output, `...` at the end of a line stands for anything.
"""

import re
import subprocess
from collections import namedtuple

Block = namedtuple("Block", "role argument language text")


def blocks(page):
    return [Block(*match) for match in re.findall(
        r"^(?:<!-- (\w+): (\S+) -->\n)?```(\w+)\n(.*?)^```$",
        page.read_text(), re.MULTILINE | re.DOTALL)]


def assert_excerpt(test, excerpt, text):
    """Indentation and colours may differ."""
    def plain(lines):
        return re.sub(r"(?m)^ +|\x1b\[[\d;]*m", "", lines)

    rest = plain(text)
    for part in re.split(r" ?\.\.\.\n", plain(excerpt)):
        test.assertIn(part, rest)
        rest = rest[rest.index(part) + len(part):]


def side(diff, dropped):
    return "".join(line[1:] for line in diff.splitlines(keepends=True)
                   if line[0] != dropped)


def follow(test, block, root, adapt=lambda command: command):
    """Does in the checkout `root` what a reader would do with the block."""
    path = root / block.argument
    if block.role == "from":
        assert_excerpt(test, block.text, path.read_text())
    elif block.role == "write":
        path.write_text(block.text)
    elif block.role == "edit":
        old, new = side(block.text, "+"), side(block.text, "-")
        test.assertEqual(path.read_text().count(old), 1, old)
        path.write_text(path.read_text().replace(old, new))
    elif block.language == "console":
        for step in re.split(r"(?m)^\$ ", block.text)[1:]:
            command, expected = step.split("\n", 1)
            result = subprocess.run(adapt(command), shell=True, cwd=root,
                                    text=True, stdout=subprocess.PIPE,
                                    stderr=subprocess.STDOUT)
            assert_excerpt(test, expected, result.stdout)
            is_finding = re.search(
                "error:|incomparable|: rejected by|: refuted|disagree",
                expected)
            test.assertEqual(result.returncode != 0, bool(is_finding),
                             result.stdout)
