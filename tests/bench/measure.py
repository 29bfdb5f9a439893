"""Measures a run of a tool, and prints rows of Markdown."""

import statistics
import subprocess
import time
from collections import namedtuple

Run = namedtuple("Run", "status output milliseconds megabytes")


def once(command, folder):
    # A child of Python would start with Python's memory to its name.
    start = time.monotonic()
    result = subprocess.run(
        ["time", "-f", "%M", "-o", folder / "peak", *map(str, command)],
        cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    seconds = time.monotonic() - start
    kilobytes = int((folder / "peak").read_text().split()[-1])
    return Run(result.returncode, result.stdout.decode(errors="replace"),
               seconds * 1000, kilobytes / 1024)


def measure(command, folder):
    """The last of three runs in `folder`, with their median time."""
    runs = [once(command, folder) for _ in range(3)]
    return runs[-1]._replace(
        milliseconds=statistics.median(run.milliseconds for run in runs))


def row(*cells):
    print("|", " | ".join(cells), "|", flush=True)
