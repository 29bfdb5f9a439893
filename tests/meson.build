test(
  'unit',
  executable(
    'unit-tests',
    files(
      'unit/CodeTest.cpp',
      'unit/EvaluatorTest.cpp',
      'unit/HazardsTest.cpp',
      'unit/NamesTest.cpp',
      'unit/PassesTest.cpp',
    ),
    cpp_args: '-DSTICKLER_RULES="@0@"'.format(rules_dir),
    dependencies: [gen_dep, dependency('gtest_main', include_type: 'system')],
  ),
  protocol: 'gtest',
  suite: 'generator',
)

subdir('fuzz')

if not has_mlir
  subdir_done()
endif

test(
  'unit_passes',
  executable(
    'unit-pass-tests',
    files('unit/ProblemTest.cpp', 'unit/TilingTest.cpp'),
    dependencies: [spyre_passes_dep, dependency('gtest_main', include_type: 'system')],
  ),
  protocol: 'gtest',
)

subdir('consumers')
subdir('tools')

# The suite `generator` needs no dialect built, so CI can afford to sanitize it.
generator_tools = [stickler_tblgen, evaluator_probe]
if z3_dep.found()
  generator_tools += [stickler, guard_probe]
endif
tools = generator_tools + [
  stickler_opt,
  stickler_run,
  spyre_probe,
  three_op_probe,
  three_op_opt,
]

# Tests find our tools first, and then LLVM's.
test_env = environment({
  'PYTHONDONTWRITEBYTECODE': '1',
  'STICKLER_BUILD': meson.project_build_root(),
  'STICKLER_LLVM_CONFIG': llvm_bindir / 'llvm-config',
})
cpp = meson.get_compiler('cpp')
test_env.set('CXX', ' '.join(cpp.cmd_array()))
if cpp.get_linker_id() == 'ld.lld'
  test_env.set('CXX_LD', 'lld')
endif
test_env.prepend('PATH', llvm_bindir)
foreach folder : ['gen', 'passes', 'tests/tools']
  test_env.prepend('PATH', meson.project_build_root() / folder)
endforeach

lit = find_program(llvm_bindir / 'lit', 'lit')
lit_args = ['--succinct', '--verbose', meson.current_source_dir() / 'lit']
generator_lit = ' :: (errors|tblgen)/'
test(
  'lit_generator',
  lit,
  args: [lit_args, '--filter', generator_lit],
  env: test_env,
  depends: generator_tools,
  suite: 'generator',
  timeout: 600,
)
test(
  'lit',
  lit,
  args: [lit_args, '--filter-out', generator_lit],
  env: test_env,
  depends: tools,
  timeout: 600,
)

# Debian's NumPy is for the Python that runs Meson, which may not be on PATH.
test_python = python
if run_command(python, '-c', 'import numpy', check: false).returncode() != 0
  test_python = import('python').find_installation()
endif

names = [
  'adoption',
  'assign',
  'conformance',
  'coverage',
  'files',
  'formulas',
  'generated_code',
  'iree_conformance',
  'iree_execution',
  'iree_gpu',
  'iree_padding',
  'iree_resolvers',
  'ktir_cpu',
  'layout_cases',
  'lowering',
  'lsp',
  'pointers',
  'python_target',
  'random_kernels',
  'random_rules',
  'real_triton',
  'records',
  'runner',
  'runner_compare',
  'runner_errors',
  'runner_pointers',
  'runner_tensors',
  'shipped_code',
  'spyre',
  'tails',
  'transformer_kernels',
  'triton_conformance',
  'triton_layouts',
  'vendor',
  'views',
]
if z3_dep.found()
  names += [
    'analyses',
    'build',
    'check',
    'crosscheck',
    'diff',
    'diff_records',
    'docs',
    'guards',
    'installed',
    'ir_types',
    'iree_rules',
    'laws',
    'mutants',
    'mutated_files',
    'ods',
    'random_analyses',
    'random_proofs',
    'real_triton_layouts',
    'review_formats',
    'triton_rules',
  ]
else
  message('Without Z3, the tests that run the manual are left out')
endif

generator_names = [
  'check',
  'generated_code',
  'ir_types',
  'lowering',
  'lsp',
  'python_target',
  'random_analyses',
  'random_proofs',
  'random_rules',
  'records',
  'shipped_code',
  'vendor',
]
# These build a copy of the checkout, with options of their own.
checkout_names = ['adoption', 'build']

foreach name : names
  suite = name in checkout_names ? ['checkout'] : []
  suite += name in generator_names ? ['generator'] : []
  test(
    name,
    test_python,
    args: files('python/test_' + name + '.py'),
    env: test_env,
    depends: name in generator_names ? generator_tools : tools,
    suite: suite,
    timeout: 1800,
    # The longest start first, so that none is left to run alone.
    priority: name in checkout_names + ['mutants', 'random_rules'] ? 1 : 0,
  )
endforeach

subdir('bench')
