"""Inputs that reach the later rules of a shipped set.

Few random inputs pass the first rules of a set, so inputs are bred from those
that gave a new message. STICKLER_SEED chooses others than the usual ones.
"""

import json
import os
import random
import re

from support import INT_MAX, INT_MIN, RULES, evaluate, run

SMALL = [0, 1, 1, 2, 2, 3, 4, 8, 16, 32, 64, 128]
EXTREME = [-1, INT_MIN, INT_MIN + 1, 2**31, 2**32, 2**62, INT_MAX]
TYPES = ["f32", "f32", "f16", "i8", "si8", "index", "none", "complex<f32>",
         "!a.b<1, 2>", "tensor<*xf32>", "tensor<4x?xf32>", "memref<f32>",
         "tensor<4xf16, 1 : i64>", "vector<[2]xi1>",
         "tensor<1xvector<2xf32>>"]
ROUNDS, BROOD = 12, 60


def records_of(root):
    return json.loads(run("llvm-tblgen", "--dump-json", "-I", RULES, root))


def field_types(root):
    """The types of each rule set's fields, by their names."""
    records = records_of(root)
    return {name: dict(re.split(r"\s*:\s*", field) for field in
                       records[records[name]["schema"]["def"]]["fields"])
            for name in records["!instanceof"]["RuleSet"]}


def member_types(records):
    """The types of each record type's members, by their names."""
    return {name: dict(re.split(r"\s*:\s*", member)
                       for member in records[name]["members"])
            for name in records["!instanceof"].get("RecordType", [])}


class Breeder:
    def __init__(self, root):
        self.rng = random.Random(os.environ.get("STICKLER_SEED", "0"))
        self.words = sorted({word for path in root.parent.rglob("*.td")
                             for word in re.findall(r"'([\w+.]*)'",
                                                    path.read_text())})
        records = records_of(root)
        self.members = member_types(records)
        self.spellings = [records[name]["spelling"]
                          for name in records["!instanceof"].get("Case", [])]

    def member(self, kind, length):
        """A str in a record tends to name a row of a table."""
        if kind == "str" and self.spellings and self.rng.random() < 0.9:
            return self.rng.choice(self.spellings)
        return self.value(kind, length)

    def value(self, kind, length):
        rng = self.rng
        if kind.endswith(" | None"):
            return (None if rng.random() < 0.3
                    else self.value(kind[:-7], length))
        if kind in self.members:
            return [self.member(part, length)
                    for part in self.members[kind].values()]
        if kind == "list[int]" and rng.random() < 0.3:
            return rng.sample(range(length), length)
        if kind.startswith("list["):
            return [self.value(kind[5:-1], length) for _ in range(length)]
        if kind == "type":
            return rng.choice(TYPES)
        if kind in ("int", "size"):
            return rng.choice(EXTREME if rng.random() < 0.1
                              else SMALL + [length] * 3)
        return rng.choice([False, True] if kind == "bool" else self.words)

    def changed(self, kind, old, length):
        if kind in self.members:
            k, part = self.rng.choice(
                list(enumerate(self.members[kind].values())))
            return [*old[:k], self.member(part, length), *old[k + 1:]]
        if kind.endswith("]") and old and self.rng.random() < 0.6:
            k = self.rng.randrange(len(old))
            return [*old[:k], self.changed(kind[5:-1], old[k], length),
                    *old[k + 1:]]
        return self.value(kind, length)

    def child(self, kinds, parents):
        length = self.rng.randrange(5)
        if not parents or self.rng.random() < 0.1:
            return [self.value(kind, length) for kind in kinds]
        parent = self.rng.choice(parents[-self.rng.randint(1, len(parents)):])
        return [self.changed(kind, old, length)
                if self.rng.random() < 1.5 / len(kinds) else old
                for kind, old in zip(kinds, parent)]


def breed(root, sets):
    """Returns requests, and what the evaluator answers to them."""
    breeder, found = Breeder(root), {name: {} for name in sets}
    pairs = []
    for _ in range(ROUNDS):
        brood = [[name, *breeder.child(fields.values(),
                                       list(found[name].values()))]
                 for name, fields in sets.items() for _ in range(BROOD)]
        for request, answer in zip(brood, evaluate(root, brood)):
            # Generated code has no step limit.
            if answer and "it takes more than" in answer:
                continue
            pairs.append((request, answer))
            kind = answer and tuple(re.findall("[a-z]{3,}", answer)[:6])
            found[request[0]].setdefault(kind, request[1:])
    return zip(*pairs)
