"""Uses `stickler lsp` as an editor does."""
# meson: generator

import os
import random
import re
import shutil
import unittest

from lsp_client import Client, covered, position
from support import RULES, TestCase, generate, llvm_config, scaled

SEED = int(os.environ.get("STICKLER_SEED", 1))
CASES = int(os.environ.get("STICKLER_CASES", scaled(100, 10000)))
TEXT = """include "Stickler.td"
def Pad : RecordType<["interval: int", "amount: int"]> { let doc = "A gap."; }
def Mode : Enum { let columns = ["wastes: bool"]; }
def Exact : Case<Mode, 0, "exact"> { bit wastes=0; string cut = "n // tile"; }
def Loose : Case<Mode, 1, "loose"> { bit wastes = 1; string cut = "n + tile"; }
def : Formula<"cut(n: int, mode: Mode, tile: int) -> int">;
def Tiling : Schema<["tiles: list[int]", "pads: list[Pad]", "code: int"]> {
  let doc = "A *tiled* tensor.";
}
def : Define<"widest(limit: int)", "max([limit] + tiles)"> {
  let doc = "The largest tile.";
}
def Known : Rule {
  let require = "code in Mode";
  let message = "é😀 {code} {{code}}";
}
def Fits : Rule {
  let forEach = "k, tile in enumerate(tiles)";
  let where   = ["room = widest(8) - 1"];
  let when    = "Mode(code) == Exact";
  let require = "tile <= room or "
                "all(pad.amount < tile for pad in pads)";
  let message = "tile {k} of {len(tiles)} is {tile}";
}
def Valid : RuleSet<Tiling, [Known, Fits]>;
def : Checker<Valid, "demo::verify">;
def : Accepts<Valid, "tiles=4 pads=[] code=0">;
"""


def changed(old, new, text=TEXT):
    assert old in text
    return text.replace(old, new, 1)


def marked(marker, text=TEXT):
    return changed(marker.replace("‸", ""), marker, text)


class Session(TestCase):
    def setUp(self):
        super().setUp()
        self.path = self.folder / "my rules é.td"
        self.start()

    def start(self, *arguments):
        self.client = client = Client(*arguments)

        def stop():
            status, log = client.stop()
            self.assertEqual(status, 0, log)
            self.assertNotRegex(log, "Stickler crashed|Sanitizer")
        self.addCleanup(stop)

    def problems(self, text, path=None):
        return [(covered(text, problem["range"]), problem["message"])
                for problem in self.client.edit(path or self.path, text)]

    def hover(self, text):
        answer = self.client.ask("hover", self.path, text)
        return answer and answer["contents"]["value"]

    def lines(self, what, text, **more):
        """Each place as its line from 1, and what it covers."""
        return [(place["range"]["start"]["line"] + 1,
                 covered(text.replace("‸", ""), place["range"]))
                for place in self.client.ask(what, self.path, text, **more)]

    def choices(self, text):
        answer = self.client.ask("completion", self.path, text)
        return {item["label"]: item for item in answer["items"]}


class Problems(Session):
    def test_each_is_at_its_column(self):
        self.assertEqual(self.problems(TEXT), [])
        text = changed("{code} {{", "{cdoe} {{",
                       changed("pad.amount", "pad.amuont"))
        self.assertEqual(self.problems(text), [
            ("cdoe", "unknown name 'cdoe'; did you mean 'code'?"),
            ("amuont", "Pad has no member 'amuont'; did you mean 'amount'?")])
        self.assertEqual(self.problems(TEXT), [])
        self.assertFalse(self.path.exists())

    def test_a_pasted_string(self):
        [(place, _)] = self.problems(changed(
            '"code in Mode"', '"code in Mode" # " and cod > 0"'))
        self.assertEqual(place, "cod")

    def test_a_failing_test(self):
        [(_, message)] = self.problems(changed("code=0", "code=7"))
        self.assertIn("should be accepted, but is rejected by Known", message)

    def test_a_change_to_a_range(self):
        self.client.edit(self.path, TEXT)
        start = TEXT.index("{code}") + 1
        self.client.notify("textDocument/didChange", {
            "textDocument": {"uri": self.path.as_uri(), "version": 99},
            "contentChanges": [{"text": "oops", "range": {
                "start": position(TEXT, start),
                "end": position(TEXT, start + 4)}}]})
        [problem] = self.client.receive()["params"]["diagnostics"]
        self.assertEqual(problem["message"], "unknown name 'oops'")

    def test_a_part_is_read_through_its_root(self):
        rules = shutil.copytree(RULES, self.folder / "rules")
        common, tests = rules / "spyre/Common.td", rules / "spyre/Tests.td"
        text = common.read_text()
        self.assertEqual(self.problems(text, common), [])
        self.assertEqual(self.problems(changed(
            '"0 <= source < logical_rank"', '"0 <= source < rank"', text),
            common)[0][0], "rank")
        # SticksProof.td is larger than Spyre.td, and pastes the same string.
        self.assertEqual([path for path, found in self.client.problems.items()
                          if found], [common])
        self.assertEqual(self.problems(changed(
            '"0 <= source < logical_rank"', '"0 < source < logical_rank"',
            text), common), [])
        self.assertIn("rejected by SourceInRange",
                      self.client.problems[tests][0]["message"])
        self.client.close(common)
        self.client.edit(self.path, TEXT)
        self.assertEqual(self.client.problems[tests], [])

    def test_the_last_of_many_edits_is_checked(self):
        self.problems(TEXT)
        for k in range(50):
            self.client.notify("textDocument/didChange", {
                "textDocument": {"uri": self.path.as_uri(), "version": -k},
                "contentChanges": [{"text": changed("in Mode", f"in M{k}")}]})
        self.assertEqual(self.problems(changed("in Mode", "in Last"))[0][0],
                         "Last")

    def test_a_root_that_is_named(self):
        self.path.write_text('include "deep/down/Part.td"\n'
                             + TEXT[TEXT.index("def Valid"):])
        part = self.folder / "deep/down/Part.td"
        part.parent.mkdir(parents=True)
        text = TEXT[:TEXT.index("def Valid")]
        self.assertIn("in no rule set", self.problems(text, part)[0][1])
        self.start(self.path)
        self.assertEqual(self.problems(text, part), [])

    def test_every_shipped_file_opens_clean(self):
        self.start("-I", llvm_config("--includedir"))
        for path in sorted(RULES.parent.glob("dialect/tt/*.td")) + sorted(
                RULES.rglob("*.td")):
            self.assertEqual(self.client.edit(path, path.read_text()), [],
                             path)
            self.client.close(path)

    def test_tablegen_at_its_worst(self):
        for text, part in [
                (TEXT[:TEXT.index("in Mode")], "end of line in string"),
                (TEXT + "class R<int n> { int v = R<!add(n, 1)>.v; } "
                 "def : R<0>;", "ran out of stack"),
                (TEXT + "class F<bit on> { int b = 2; bits<8> w; let w{1-0} = "
                 "!cond(on : b, true : 0b00); } def : F<1>;", "crashed"),
                (TEXT + 'def : Define<"x", !cast<Rule>("No").why>;', "No"),
                (TEXT + "foreach i = 0...9999 in foreach j = 0...9999 in "
                 "foreach k = 0...9999 in if !lt(i, 0) then def;", "")]:
            self.assertIn(part, self.problems(text)[0][1])
        self.assertEqual(self.problems(TEXT), [])


class Names(Session):
    def test_hover(self):
        for marker, *parts in [
                ("len(ti‸les)", "tiles: list[int]", r"A \*tiled\* tensor."),
                ("‸widest(8)", "widest(limit: int) -> int", "largest tile"),
                ("<= room‸", "room: int"),
                ("{‸k}", "k: int"),
                ("p‸ad.amount", "pad: Pad"),
                ("pad.am‸ount", "amount: int", "A gap."),
                ("== ‸Exact", "Exact: Mode = 0"),
                ("in ‸Mode", "0 (exact) or 1 (loose)"),
                ("n // ‸tile", "tile: int"),
                ("list[‸Pad]", "Pad(interval: int, amount: int)"),
                ("😀 {‸code}", "code: int"),
                ("‸enumerate", "enumerate(items)", "position")]:
            for part in parts:
                self.assertIn(part, self.hover(marked(marker)) or "", marker)
        for marker in ["{{‸code}}", '"‸tile {k}', "The ‸largest"]:
            self.assertIsNone(self.hover(marked(marker)), marker)

    def test_hover_beside_a_mistake(self):
        for new, wanted in [
                ("all(p‸ad.amount < for pad in pads", "pad: Pad"),
                ("alll(pad.a‸mount < tile for pad in pads)", "amount: int"),
                ("all(pad.amount < ‸tile for pad in pads if", "tile: int"),
                ("$ ) and ‸room ==", "room: int")]:
            self.assertIn(wanted, self.hover(changed(
                "all(pad.amount < tile for pad in pads)", new)) or "", new)
        self.assertIn("code: int", self.hover(marked("{‸code}") + "def X :"))

    def test_a_rule_shows_its_code(self):
        code = generate(self.write("a.td", TEXT), "--gen-checker-defs")
        for marker, other in [("def ‸Fits", "Known"), ("[Kno‸wn,", "Fits")]:
            shown = self.hover(marked(marker))
            self.assertIn("demo::verify", shown)
            self.assertNotIn(other, shown)
            lines = shown.split("```cpp\n")[1].split("```")[0].splitlines()
            self.assertIn("emitError()", " ".join(lines))
            self.assertIn("".join("".join(lines).split()),
                          "".join(code.split()))
        self.assertIn("emitError()", self.hover(marked("def ‸Fits", changed(
            'def : Checker<Valid, "demo::verify">;', ""))))

    def test_a_rule_shows_no_loop_of_the_next(self):
        path = RULES / "spyre/Common.td"
        shown = self.client.ask("hover", path, marked(
            "def ‸NotEmpty", path.read_text()))["contents"]["value"]
        self.assertIn('at least one physical dim";\n```', shown)

    def test_definition(self):
        for marker, place in [
                ("len(‸tiles)", (7, "tiles")), ("{‸tile}", (18, "tile")),
                ("‸widest(8)", (10, "widest")), ("[‸limit]", (10, "limit")),
                ("== ‸Exact", (4, "Exact")), ("<= ‸room", (19, "room")),
                ("pad.‸amount", (2, "amount")), ("n + ‸tile", (6, "tile"))]:
            self.assertEqual(self.lines("definition", marked(marker)), [place])
        [place] = self.client.ask("definition", self.path, marked("{‸len("))
        self.assertEqual(covered(self.client.path(place["uri"]).read_text(),
                                 place["range"]), "len")

    def test_a_loop_variable_hides_a_field_but_not_in_its_own_list(self):
        text = changed("tile <= room or",
                       "any(‸tiles > 0 for tiles in tiles) or")
        self.assertIn("tiles: int", self.hover(text))
        self.assertIn("tiles: list[int]", self.hover(
            marked("in ‸tiles) or", text.replace("‸", ""))))

    def test_references(self):
        def lines(marker, declaration):
            return [line for line, _ in self.lines(
                "references", marked(marker),
                context={"includeDeclaration": declaration})]

        self.assertEqual(lines('"‸tiles: list', True), [7, 10, 18, 23])
        self.assertEqual(lines("len(‸tiles)", False), [10, 18, 23])
        self.assertEqual(lines("{‸tile}", False), [21, 22, 23])
        self.assertEqual(lines("def ‸Exact", True), [4, 20])
        self.assertEqual(lines("‸max(", False), [10])

    def test_completion(self):
        names = self.choices(changed("tile <= room", "tile <= ‸"))
        self.assertLessEqual({"k", "tile", "room", "tiles", "widest", "Exact",
                              "len", "zip"}, set(names))
        self.assertFalse({"pad", "limit"} & set(names))
        self.assertEqual(names["room"]["detail"], "room: int")
        for name, item in names.items():
            self.assertTrue(item["detail"].startswith(name), item)
            self.assertNotEqual(item["detail"], name, "it is not described")
        for old, new, wanted in [
                ("pad.amount", "pad.‸", {"interval", "amount"}),
                ("pad.amount <", "pads[0].a‸ ++", {"interval", "amount"}),
                ("Mode(code) ==", "Mode(code).‸ ==", {"wastes"}),
                ("The largest", "The l‸", set()),
                ("def Fits", "def F‸", set())]:
            self.assertEqual(set(self.choices(changed(old, new))), wanted, new)
        self.assertIn("pad", self.choices(changed("< tile for", "< p‸ for")))
        self.assertIn("k", self.choices(changed("is {tile}", "is {‸")))
        self.assertIn("Pad", self.choices(changed("code: int", "code: ‸")))

    def test_completion_on_a_line_that_is_half_typed(self):
        line = 'let when    = "Mode(code) == Exact";'
        for rest in ["", '"']:
            self.assertEqual(list(self.choices(changed(
                line, 'let when = "0 < ro‸' + rest)))[0], "room")
            self.assertEqual(list(self.choices(changed(
                line, 'let when = "pads[0].‸' + rest))),
                ["interval", "amount"])
        self.assertEqual(list(self.choices(
            TEXT + 'def New : Rule { let forEach = "t in tiles";\n'
            'let require = "‸'))[0], "t")

    def test_completion_in_a_new_rule(self):
        other = 'def Other : Schema<["rank: int"]>;\n'
        for rest in ['"; let message = "no"; }', '"', ""]:
            names = self.choices(TEXT + other + 'def New : Rule {\n'
                                 'let require = "r‸' + rest)
            self.assertLessEqual({"rank", "range", "Exact"}, set(names), rest)
            self.assertFalse({"tiles", "widest"} & set(names))

    def test_semantic_tokens(self):
        legend = self.client.capabilities["semanticTokensProvider"]["legend"]
        data = self.client.ask("semanticTokens/full", self.path, TEXT)["data"]
        found, line, column = {}, 0, 0
        for k in range(0, len(data), 5):
            down, right, length, kind, _ = data[k:k + 5]
            line, column = line + down, right if down else column + right
            found.setdefault(line + 1, []).append(covered(TEXT, {
                "start": {"line": line, "character": column},
                "end": {"character": column + length}})
                + ":" + legend["tokenTypes"][kind])
        self.assertEqual(found[15], ["code:property"])
        self.assertEqual(found[19], ["room:variable", "widest:function",
                                     "8:number", "-:operator", "1:number"])
        self.assertEqual(found[20], ["Mode:enum", "code:property",
                                     "==:operator", "Exact:enumMember"])
        self.assertEqual(found[22], [
            "all:function", "pad:variable", "amount:property", "<:operator",
            "tile:variable", "for:keyword", "pad:variable", "in:keyword",
            "pads:property"])
        self.assertNotIn(8, found)


class RandomEdits(Session):
    def test_no_edit_ends_the_server(self):
        self.start("-I", llvm_config("--includedir"))
        rng = random.Random(SEED)
        paths = sorted(RULES.rglob("*.td"))
        junk = [*'"\'()[]{}<>.,:;#=\\\n é😀\0', "[{", "}]", " for ", " in ",
                " if ", "//", "/*", "?", "9" * 30, "def ", "let ", "None"]
        outcomes = set()
        for _ in range(CASES):
            path = rng.choice(paths)
            text = path.read_text()
            inside = [match.span() for match in re.finditer('".*"', text)]
            start = rng.randint(*rng.choice(inside * 3 + [(0, len(text))] * (
                len(inside) + 1)))
            end = start + rng.choice([0, 0, 1, 1, 3, 20, 200, len(text)])
            source = rng.randrange(len(text))
            new = rng.choice(["", rng.choice(junk), rng.choice(junk),
                              text[source:source + rng.randrange(40)]])
            edited = text[:start] + new + "‸" + text[end:]
            self.client.ask(
                rng.choice(["hover", "definition", "references", "completion",
                            "semanticTokens/full"]), path, edited,
                context={"includeDeclaration": True, "triggerKind": 1})
            messages = [problem["message"] for problems in
                        self.client.problems.values() for problem in problems]
            self.assertNotIn("crashed", " ".join(messages), edited)
            outcomes.add(bool(messages))
            self.client.close(path)
        self.assertEqual(outcomes, {False, True})


if __name__ == "__main__":
    unittest.main()
