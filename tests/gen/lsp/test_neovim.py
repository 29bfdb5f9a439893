"""Has headless Neovim use the server, set up as the manual says."""
# meson: generator

import json
import os
import shutil
import sys
import unittest

from support import ROOT, RULES, TestCase, run

NVIM = os.environ.get("STICKLER_NVIM")
NO_NVIM = 77
SCRIPT = """
local seen = {}
local function wait(test) assert(vim.wait(60000, test, 10), "no answer") end
local function client()
  return vim.lsp.get_clients({ name = "stickler" })[1]
end
local function problems()
  return vim.diagnostic.get(0, {
    namespace = vim.lsp.diagnostic.get_namespace(client().id) })
end
local function ask(method)
  return client():request_sync("textDocument/" .. method,
    vim.lsp.util.make_position_params(0, "utf-16"), 60000).result
end

wait(function() return client() and client().initialized end)
vim.fn.search("<= \\\\zssource < logical_rank")
seen.line, seen.column = unpack(vim.api.nvim_win_get_cursor(0))
seen.hover = ask("hover").contents.value
wait(function() return #(vim.lsp.semantic_tokens.get_at_pos() or {}) > 0 end)
seen.token = vim.lsp.semantic_tokens.get_at_pos()[1].type

vim.cmd("normal! cwsorce")
wait(function() return #problems() > 0 end)
local problem = problems()[1]
seen.problem = { problem.lnum + 1, problem.col, problem.message }
seen.choices = vim.tbl_map(function(item) return item.label end,
                           ask("completion").items)
vim.cmd("undo")
wait(function() return #problems() == 0 end)

vim.fn.search("< \\\\zslogical_rank")
vim.lsp.buf.definition({ on_list = function(list)
  seen.definition = list.items[1].text
end })
wait(function() return seen.definition end)
io.stdout:write(vim.json.encode(seen))
"""


class Neovim(TestCase):
    def test_a_session(self):
        rules = shutil.copytree(RULES, self.folder / "rules")
        homes = {f"XDG_{kind}_HOME": str(self.folder)
                 for kind in ["CONFIG", "DATA", "STATE", "CACHE"]}
        seen = json.loads(run(
            NVIM, "--headless", "-n", "-u", ROOT / "docs/examples/neovim.lua",
            rules / "spyre/Common.td", "-l", self.write("a.lua", SCRIPT),
            cwd=self.folder, env={**os.environ, **homes}, timeout=300))
        self.assertIn("source: int", seen["hover"])
        self.assertEqual(seen["token"], "variable")
        self.assertEqual(seen["problem"], [
            seen["line"], seen["column"],
            "unknown name 'sorce'; did you mean 'source'?"])
        self.assertLessEqual({"source", "phys_src", "len"},
                             set(seen["choices"]))
        self.assertIn('"logical_rank: int"', seen["definition"])


if __name__ == "__main__":
    if not NVIM:
        print("Set STICKLER_NVIM to a Neovim of version 0.11 or later.")
        sys.exit(NO_NVIM)
    unittest.main()
