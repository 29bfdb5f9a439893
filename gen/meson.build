gen_includes = include_directories('.')

# The libraries link no LLVM: the generator has the static one, and MLIR tools
# the shared one.
llvm_headers_dep = tablegen_dep.partial_dependency(compile_args: true)
support_dep = declare_dependency(
  include_directories: gen_includes,
  link_with: static_library(
    'stickler-support',
    files('support/InputText.cpp', 'support/Markdown.cpp', 'support/OutputFile.cpp'),
    dependencies: llvm_headers_dep,
  ),
)

# LLVM's containers and strings take about as long to compile as a file's own
# code. This header includes most of them.
with_pch = {}
if cpp.get_id() == 'clang'
  with_pch = {
    'cpp_pch': mlir.get_variable('includedir') / 'llvm/Support/JSON.h',
    'cpp_args': pch_args,
  }
endif

gen_lib = static_library(
  'stickler-gen',
  files(
    'emit/CheckerDecls.cpp',
    'emit/CheckerDefs.cpp',
    'emit/Docs.cpp',
    'emit/Formulas.cpp',
    'emit/Python.cpp',
    'emit/Verifiers.cpp',
    'emit/cpp/Block.cpp',
    'emit/cpp/BodyWriter.cpp',
    'emit/cpp/Code.cpp',
    'emit/cpp/CppExpr.cpp',
    'emit/cpp/File.cpp',
    'emit/cpp/Members.cpp',
    'emit/cpp/Signatures.cpp',
    'emit/cpp/Types.cpp',
    'emit/cpp/Views.cpp',
    'emit/cpp/WriteBits.cpp',
    'emit/cpp/WriteEnums.cpp',
    'emit/cpp/WriteFunctions.cpp',
    'emit/cpp/WriteLists.cpp',
    'emit/cpp/WriteLoops.cpp',
    'emit/cpp/WriteMessages.cpp',
    'emit/cpp/WriteRecords.cpp',
    'emit/cpp/WriteRules.cpp',
    'emit/cpp/WriteScalars.cpp',
    'emit/cpp/WriteTallies.cpp',
    'emit/python/ExprWriter.cpp',
    'emit/python/FunctionWriter.cpp',
    'emit/python/Module.cpp',
    'emit/python/Text.cpp',
    'emit/python/WriteLists.cpp',
    'lang/CheckCalls.cpp',
    'lang/CheckLocals.cpp',
    'lang/CheckLoops.cpp',
    'lang/CheckMessages.cpp',
    'lang/CheckOptionals.cpp',
    'lang/CheckRecords.cpp',
    'lang/Declarations.cpp',
    'lang/Diagnostics.cpp',
    'lang/Evaluator.cpp',
    'lang/Expr.cpp',
    'lang/ExprBuilder.cpp',
    'lang/Facts.cpp',
    'lang/Fault.cpp',
    'lang/Hazards.cpp',
    'lang/Indexer.cpp',
    'lang/IrType.cpp',
    'lang/Lexer.cpp',
    'lang/OpHazards.cpp',
    'lang/ParseDeclarations.cpp',
    'lang/Parser.cpp',
    'lang/Type.cpp',
    'lang/TypeChecker.cpp',
    'lang/Value.cpp',
    'lower/Bindings.cpp',
    'lower/Build.cpp',
    'lower/Dump.cpp',
    'lower/Exprs.cpp',
    'lower/Fold.cpp',
    'lower/Gate.cpp',
    'lower/Guards.cpp',
    'lower/Hoist.cpp',
    'lower/InlineExports.cpp',
    'lower/Known.cpp',
    'lower/Names.cpp',
    'lower/Passes.cpp',
    'lower/Program.cpp',
    'lower/Prune.cpp',
    'lower/Searches.cpp',
    'lower/Split.cpp',
    'lower/Tables.cpp',
    'lower/Tallies.cpp',
    'lower/TallySite.cpp',
    'lower/TotalExports.cpp',
    'model/Claims.cpp',
    'model/Copies.cpp',
    'model/CppNames.cpp',
    'model/Explanation.cpp',
    'model/FieldReader.cpp',
    'model/Input.cpp',
    'model/IrText.cpp',
    'model/Model.cpp',
    'model/Ods.cpp',
    'model/OdsConstraints.cpp',
    'model/ParseInput.cpp',
    'model/PythonNames.cpp',
    'model/ReadAnalyses.cpp',
    'model/ReadCheckers.cpp',
    'model/ReadDeclarations.cpp',
    'model/ReadIndex.cpp',
    'model/ReadOds.cpp',
    'model/ReadRules.cpp',
    'model/ReadSettings.cpp',
    'model/ReadTargets.cpp',
    'model/ReadTypes.cpp',
    'model/ReadVerifiers.cpp',
    'model/Reader.cpp',
    'model/RuleFile.cpp',
    'model/SourceMap.cpp',
    'model/Verdict.cpp',
  ),
  dependencies: llvm_headers_dep,
  kwargs: with_pch,
)

gen_dep = declare_dependency(
  include_directories: gen_includes,
  link_with: gen_lib,
  dependencies: [support_dep, tablegen_dep],
)

subdir('package')

tool_lib = static_library(
  'stickler-tools',
  files('tools/Exhaustion.cpp', 'tools/Library.cpp', 'tools/UnifiedDiff.cpp'),
  cpp_args: '-DSTICKLER_BIN_TO_RULES="@0@"'.format(relative['BIN_TO_RULES']),
  dependencies: llvm_headers_dep,
)
tool_dep = declare_dependency(
  compile_args: version_arg,
  link_with: tool_lib,
  dependencies: gen_dep,
)

# Until they are installed, the tools find the rule library through this file.
rules_path = {
  'input': files('package/stickler-rules.path.in'),
  'output': '@BASENAME@',
  'configuration': {'RULES': rules_dir},
}
configure_file(kwargs: rules_path)

stickler_tblgen = executable(
  'stickler-tblgen',
  files('tools/Vendor.cpp', 'tools/stickler-tblgen.cpp'),
  dependencies: tool_dep,
  install: true,
)
meson.override_find_program('stickler-tblgen', stickler_tblgen)

lsp_dep = declare_dependency(
  link_with: static_library(
    'stickler-lsp',
    files(
      'lsp/Positions.cpp',
      'lsp/Queries.cpp',
      'lsp/RuleCode.cpp',
      'lsp/Server.cpp',
      'lsp/Symbols.cpp',
      'lsp/Worker.cpp',
      'lsp/Workspace.cpp',
    ),
    dependencies: tool_dep,
    kwargs: with_pch,
  ),
  dependencies: [mlir.get_variable('lsp_library'), tool_dep],
)

z3_dep = dependency('z3', required: get_option('z3'), include_type: 'system')
if z3_dep.found()
  analysis_dep = declare_dependency(
    link_with: static_library(
      'stickler-analysis',
      files(
        'analysis/Bits.cpp',
        'analysis/Calls.cpp',
        'analysis/DiffFunctions.cpp',
        'analysis/DiffInterfaces.cpp',
        'analysis/DiffSets.cpp',
        'analysis/DiffSettings.cpp',
        'analysis/EncodeLists.cpp',
        'analysis/EncodeTypes.cpp',
        'analysis/Encoder.cpp',
        'analysis/Examples.cpp',
        'analysis/Fingerprint.cpp',
        'analysis/GeneralizeLists.cpp',
        'analysis/GeneralizeLoops.cpp',
        'analysis/Hints.cpp',
        'analysis/Lint.cpp',
        'analysis/Minimizer.cpp',
        'analysis/Products.cpp',
        'analysis/Prove.cpp',
        'analysis/Prover.cpp',
        'analysis/Search.cpp',
        'analysis/Smt.cpp',
        'analysis/Solver.cpp',
        'analysis/Sorts.cpp',
        'analysis/Texts.cpp',
        'analysis/Theory.cpp',
        'analysis/World.cpp',
        'crosscheck/Breeder.cpp',
        'crosscheck/Crosscheck.cpp',
        'crosscheck/Driver.cpp',
        'crosscheck/Mutator.cpp',
      ),
      dependencies: [gen_dep, z3_dep],
      kwargs: with_pch,
    ),
    dependencies: [gen_dep, z3_dep],
  )
  solver_commands = files(
    'tools/command/Crosscheck.cpp',
    'tools/command/Diff.cpp',
    'tools/command/Examples.cpp',
    'tools/command/Lint.cpp',
    'tools/command/Prove.cpp',
    'tools/command/Review.cpp',
  )
else
  analysis_dep = gen_dep
  solver_commands = files('tools/command/NoSolver.cpp')
endif

stickler = executable(
  'stickler',
  files(
    'tools/command/Annotations.cpp',
    'tools/command/Check.cpp',
    'tools/command/GitFiles.cpp',
    'tools/command/Show.cpp',
    'tools/command/Test.cpp',
    'tools/command/main.cpp',
  ),
  solver_commands,
  dependencies: [lsp_dep, analysis_dep],
  install: true,
  kwargs: with_pch,
)
meson.override_find_program('stickler', stickler)

review_copy = files('tools/review_copy.py')
