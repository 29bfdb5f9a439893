"""Times `stickler check` on a rank test over GF(2) of eight 8-bit bases."""

import tempfile
from pathlib import Path

from measure import measure, row

RULES = '''include "Stickler.td"
def Bases : Schema<["bases: list[int]"]>;
def Independent : Rule {
  let forEach = "pick in range(1, 1 << len(bases))";
  let require = "xor(b for k, b in enumerate(bases) if pick >> k & 1 == 1) "
                "!= 0";
  let message = "the bases {pick} add up to zero";
}
def Rules : RuleSet<Bases, [Independent]>;
'''

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    (folder / "rules.td").write_text(RULES)
    row("Inputs", "ms")
    for count in (1, 1000):
        (folder / "in").write_text("bases=1,3,7,15,31,63,127,255\n" * count)
        run = measure(["stickler", "check", "rules.td", "--inputs=in"], folder)
        assert run.output.count("accepted") == count, run.output
        row(str(count), f"{run.milliseconds:.1f}")
