"""Times the way from a rule edit to a relinked stickler-opt, in a copy."""

import os
import statistics
import tempfile
import time
from pathlib import Path

from support import copy_checkout, run

with tempfile.TemporaryDirectory() as scratch:
    root = Path(scratch, "checkout")
    copy_checkout(root)
    run("meson", "setup", "build", "-Dwerror=true",
        "-Dllvm_config=" + os.environ["STICKLER_LLVM_CONFIG"], cwd=root)
    build = ["ninja", "-C", root / "build", "passes/stickler-opt"]
    run(*build)

    rules, seconds = root / "rules/spyre/Common.td", []
    original = rules.read_text()
    for least in range(1, 4):
        rules.write_text(original.replace("len(phys_src) > 0",
                                          f"len(phys_src) > {least}"))
        start = time.monotonic()
        log = run(*build, env={**os.environ, "CCACHE_DISABLE": "1"})
        seconds.append(time.monotonic() - start)
        assert "Linking target passes/stickler-opt" in log
    print(log, f"median of 3: {statistics.median(seconds):.1f} s", sep="")
