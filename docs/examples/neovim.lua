vim.lsp.config("stickler", {
  cmd = { "stickler", "lsp" },
  filetypes = { "tablegen" },
})
vim.lsp.config("tblgen", {
  cmd = {
    "tblgen-lsp-server",
    "--tablegen-compilation-database=build/tablegen_compile_commands.yml",
  },
  filetypes = { "tablegen" },
})
vim.lsp.enable({ "stickler", "tblgen" })
