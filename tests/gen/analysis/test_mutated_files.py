"""Mutates strings, numbers and record arguments all over the shipped rules.

If a generated file changes outside its comments, `diff --require-proof` must
fail, unless the edit is in an expression and the evaluator gives the same
answers. STICKLER_CASES says how many places of each root are mutated, or is
`all`.
"""
# meson: z3

import json
import os
import random
import re
import shutil
import subprocess
import unittest
from collections import Counter

from breeding import breed, field_types, records_of
from support import EXHAUSTIVE, RULES, TestCase, evaluate, scaled

CASES = os.environ.get("STICKLER_CASES", scaled(6, 12))
SEED = os.environ.get("STICKLER_SEED", "0")
ACTIONS = ["op-verifier", "attr-verifier", "checker-decls", "checker-defs",
           "formulas", "python"]
TRIES = 6

INCLUDE = re.compile(r'(?m)^include "(\w+/.*)"')
PLACE = re.compile(r'(?s)//[^\n]*|include "[^"]*"|#\w+ \w+|def \w+|'
                   r'(\[\{.*?\}\]|"(?:\\.|[^"\\])*")|(\w+)(?=(,\s*\w+)?)')
TOKEN = re.compile(r"\w+|(?<= )[-+*<>=!/%]+(?= )")
SWAPS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==",
         "+": "-", "-": "+", "*": "+", "//": "%", "%": "//", "and": "or",
         "or": "and", "all": "any", "any": "all", "min": "max", "max": "min",
         "sum": "prod", "prod": "sum", "int": "size", "size": "int",
         "True": "False", "False": "True", "true": "false", "false": "true"}
COMMENT = re.compile(r'(?m)^ *(?://|# ).*\n|^ *""".*?(?s:.*?)"""\n')


def files_of(root):
    files = [root]
    for name in files:
        files += set(INCLUDE.findall((RULES / name).read_text())) - set(files)
    return set(files)


def reworded(rng, string):
    """Versions of a string with one token changed; operators come first."""
    tokens, versions = list(TOKEN.finditer(string)), []
    for token in tokens:
        old = token[0]
        is_operator = old in SWAPS or old.isdigit()
        for new in ([SWAPS.get(old) or str(int(old) + 1)] if is_operator
                    else [old + "x", rng.choice(tokens)[0]]):
            if new != old:
                versions.append((rng.random() - is_operator,
                                 string[:token.start()] + new
                                 + string[token.end():]))
    return [text for _, text in sorted(versions)] or ['"x"']


def places(rng, name, records):
    """For each string and argument in a file, the edits that could be made."""
    text = (RULES / name).read_text()
    for match in PLACE.finditer(text):
        string, word, neighbour = match.groups()
        before, after = text[:match.start()], text[match.end():]
        if string:
            edits = [new + after for new in reworded(rng, string)]
        elif word and (word.isdigit() or word in ("true", "false")):
            edits = [(SWAPS.get(word) or str(int(word) + 1)) + after]
        elif word in records:
            kind = records[word]["!superclasses"]
            edits = [other + after
                     for other in records["!instanceof"][kind[-1]]
                     if other != word and not records[other]["!anonymous"]]
            rng.shuffle(edits)
            if neighbour:
                edits.insert(0, f"{neighbour[1:].strip()}, {word}"
                             + after[len(neighbour):])
        else:
            continue
        yield (name, before.count("\n") + 1, bool(string),
               [before + edit for edit in edits[:TRIES]])


def export_sets(records, sets):
    """A rule set for each export, whose message is the export's result."""
    text, enums = "", records["!instanceof"]["Enum"]
    for checker in map(records.get, records["!instanceof"]["Checker"]):
        schema = sets[checker["ruleSet"]["def"]]
        for reference in checker["exports"]:
            export, number = records[reference["def"]], text.count("\n")
            name, parameters = re.match(
                r"(?s)\s*(\w+)(\(.*\))?",
                records[export["function"]["def"]]["signature"]).groups()
            fields = [f"{field}: {kind}" for field, kind in schema.items()]
            arguments = []
            for k, kind in enumerate(re.findall(r": *([\w\[\]]+)",
                                                parameters or "")):
                enum = next((word for word in re.findall(r"\w+", kind)
                             if word in enums), None)
                fields.append(f"p{k}_: " + kind.replace(enum or "int", "int"))
                arguments.append(
                    f"p{k}_" if not enum else f"{enum}(p{k}_)"
                    if kind == enum else f"[{enum}(e) for e in p{k}_]")
            call = name + (f"({', '.join(arguments)})" if parameters else "")
            text += (f'def Show{number} : Rule {{ let require = "False"; '
                     f'let message = "{{{call}}}"; }} def Takes{number} : '
                     f"Schema<{json.dumps(fields)}>; "
                     f"def Export{number} : "
                     f"RuleSet<Takes{number}, [Show{number}]>;\n")
    return text


class MutatedFiles(TestCase):
    def generated(self, root):
        """All the code without comments, or None if the file is refused."""
        def output(action):
            return subprocess.run(["stickler-tblgen", "-I", self.rules, root,
                                   "--gen-" + action], text=True,
                                  capture_output=True)

        if output("docs").returncode != 0:
            return None
        return [COMMENT.sub("", output(action).stdout) for action in ACTIONS]

    def changed_sets(self, requests, expected, exports):
        """The sets whose answers changed, with the kinds of the change."""
        changed = {}
        if self.generated(exports) is None:
            return {"the signature of an export": set()}
        for request, old, new in zip(requests, expected, evaluate(
                exports, requests, self.rules)):
            faults = [(text or "").startswith("cannot") for text in (old, new)]
            if old != new and "it takes more than" not in (new or "") and not (
                    request[0].startswith("Export") and all(faults)):
                changed.setdefault(request[0], set()).add(
                    "newly_accepted" if new is None
                    else "newly_rejected" if old is None else "changed")
        return changed

    def mutate(self, root, *others):
        """Leaves out the files that the roots `others` cover."""
        self.rules = shutil.copytree(RULES, self.folder / "rules")
        rng, records = random.Random(SEED + root), records_of(RULES / root)
        chosen = [place for name in sorted(files_of(root).difference(
            *map(files_of, others))) for place in places(rng, name, records)]
        if CASES != "all":
            chosen = rng.sample(chosen, min(int(CASES), len(chosen)))

        exports = (self.rules / root).with_name("Exports.td")
        exports.write_text(f'include "{root}"\n' + export_sets(
            records, field_types(RULES / root)))
        sets = field_types(exports)
        requests, expected = breed(exports, sets)
        original, counts = self.generated(self.rules / root), Counter()
        for name, line, is_string, texts in chosen:
            for text in texts:
                (self.rules / name).write_text(text)
                if code := self.generated(self.rules / root):
                    with self.subTest(f"{name}:{line}"):
                        counts[self.judge(root, code != original, is_string,
                                          requests, expected, exports)] += 1
                    break
            else:
                counts["refused by the generator"] += 1
            shutil.copy(RULES / name, self.rules / name)
        print(f"{root}: {len(chosen)} places:", dict(sorted(counts.items())))
        self.assertGreater(counts["code changed, exit 1"]
                           + counts["code unchanged, exit 1"], len(chosen) / 8)

    def judge(self, root, changes_code, is_string, requests, expected,
              exports):
        result = subprocess.run(
            ["stickler", "diff", RULES / root, self.rules / root,
             "--timeout=3", "--require-proof", "--format=json"], text=True,
            capture_output=True)
        answer = json.loads(result.stdout)
        self.assertNotIn("errors", answer)
        proved = {diff["name"]: diff for diff in answer["rule_sets"]
                  if diff["reach"] == "all" and not any(
                      diff[how + "_fields"]
                      for how in ("added", "removed", "moved", "retyped"))}
        if changes_code:
            asked = [pair for pair in zip(requests, expected)
                     if pair[0][0] in proved or result.returncode == 0]
            changed = self.changed_sets(*zip(*asked), exports) if asked else {}
            if result.returncode == 0:
                self.assertEqual(changed, {})
                self.assertTrue(is_string)
            for name, kinds in changed.items():
                for kind in kinds:
                    self.assertTrue(proved[name][kind], (name, kind))
        return (f"code {'changed' if changes_code else 'unchanged'}, "
                f"exit {result.returncode}")

    def test_spyre(self):
        self.mutate("spyre/Spyre.td")

    def test_three_op(self):
        self.mutate("spyre/ThreeOp.td", "spyre/Spyre.td")

    def test_sticks(self):
        self.mutate("spyre/SticksProof.td", "spyre/Spyre.td")

    @unittest.skipUnless(EXHAUSTIVE, "an edit may take the solver a minute")
    def test_triton(self):
        self.mutate("triton/Triton.td")

    def test_iree(self):
        self.mutate("iree/Iree.td")


if __name__ == "__main__":
    unittest.main()
