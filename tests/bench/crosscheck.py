"""Times stickler crosscheck, and counts the wrong rules that it notices."""

import json
import os
import re
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from measure import row

RULES = Path(__file__).resolve().parents[2] / "rules/linalg/Linalg.td"
INCLUDE = subprocess.check_output(
    [os.environ["STICKLER_LLVM_CONFIG"], "--includedir"], text=True).strip()
SWAPS = [("==", "<="), ("==", ">="), ("!=", ">"), ("<=", "<"), (" < ", " <= "),
         (" and ", " or "), (" or ", " and "), ("not ", ""), (r"\b0\b", "1"),
         (r"\b1\b", "2"), (r" \+ ", " - "), ("%", "//"), (r"\ball\b", "any"),
         (r"\brank\b(?!:? ?(int|=))", "(rank + 1)"),
         ("is None", "is not None"),
         (r"ceildiv\(n, tile\)", "n // tile"), (r"logical_dim\(k\)", "k"),
         (r"distinct\(dims\)", "True"), (r"\(n, DYNAMIC\)", "(n, n)"),
         (r"\.element\b", "")]


def stickler(command, *arguments):
    return json.loads(subprocess.run(
        ["stickler", command, "--format=json", "-I", INCLUDE, *arguments],
        capture_output=True).stdout)


def kinds(report):
    return {(each["kind"], each["rule"]) for rules in report["rule_sets"]
            for each in rules["disagreements"]}


def mutants(text):
    """One change each, outside the comments and the text for people."""
    code = re.sub(r'(?m)^//.*|let (message|why|doc) +=(\s*("[^"]*"|#|\w+))*',
                  lambda match: " " * len(match[0]), text)
    for old, new in SWAPS:
        for match in re.finditer(old, code[:code.index("def : OpVerifier")]):
            yield text[:match.start()] + new + text[match.end():]


start = time.monotonic()
report = stickler("crosscheck", "--count=11000", RULES, "--", "mlir-opt")
row("Inputs compared", "Seconds")
row(str(sum(each["compared"] for each in report["rule_sets"])),
    f"{time.monotonic() - start:.0f}")

counts = Counter()
with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "Linalg.td")
    for mutant in mutants(RULES.read_text()):
        path.write_text(mutant)
        diff = stickler("diff", "--rule-set=Pack", "--bound=3", RULES, path)
        if not any(each["newly_accepted"] or each["newly_rejected"]
                   for each in diff.get("rule_sets", [])):
            counts["alike"] += "errors" not in diff
            continue
        counts["differ"] += 1
        # A miss with few inputs gets the default number.
        if any(kinds(stickler("crosscheck", "--rule-set=Pack", *count, path,
                              "--", "mlir-opt")) - kinds(report)
               for count in (["--count=1000"], [])):
            counts["caught"] += 1
        else:
            print("Missed:", *set(mutant.split("\n"))
                  - set(RULES.read_text().split("\n")), flush=True)
row("Mutants with the same verdicts", "That differ", "Caught")
row(*(str(counts[key]) for key in ("alike", "differ", "caught")))
