"""Times the language server from a keystroke to diagnostics, and a hover."""

import statistics
import time

from lsp_client import Client
from measure import row
from support import RULES


def median(action):
    times = []
    for k in range(51):
        start = time.monotonic()
        action(k)
        times.append(time.monotonic() - start)
    return f"{statistics.median(times) * 1000:.0f}"


row("File", "No mistake, ms", "A mistake, ms", "Hover, ms")
for name in ["spyre/Common.td", "iree/Gpu.td", "triton/layouts/Nvidia.td"]:
    client, path = Client(), RULES / name
    head, mark, rest = path.read_text().partition('require = "')

    def type_in(word, is_wrong):
        problems = client.edit(path, head + mark + word + rest)
        assert bool(problems) == is_wrong, problems

    def hover(_):
        assert client.ask("hover", path,
                          f"{head}{mark}‸len([1]) > 0 and {rest}")

    row(name, median(lambda k: type_in(" " * k, False)),
        median(lambda k: type_in("x" * k + "x and ", True)), median(hover))
    client.stop()
