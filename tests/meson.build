# Each line is a file and its tags. `./dev` configures again when this changes.
found = configure_file(
  output: 'found.txt',
  command: [python, files('find_tests.py')],
  capture: true,
)
units = []
pass_units = []
scripts = {}
foreach line : run_command('cat', found, check: true).stdout().strip().split('\n')
  path = line.split(' ')[0]
  if path.endswith('.py')
    scripts += {path: line.split(' ')}
  elif path.startswith('gen/')
    units += path
  else
    pass_units += path
  endif
endforeach

gtest_dep = dependency('gtest_main', include_type: 'system')
test(
  'unit',
  executable(
    'unit-tests',
    units,
    cpp_args: '-DSTICKLER_RULES="@0@"'.format(rules_dir),
    include_directories: 'support',
    dependencies: [lsp_dep, gtest_dep],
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
    pass_units,
    dependencies: [run_dep, spyre_passes_dep, ttg_dep, gtest_dep],
  ),
  protocol: 'gtest',
)

subdir('consumers')
subdir('support/probes')

# The suite `generator` needs no dialect built, so CI can afford to sanitize it.
generator_tools = [stickler_tblgen, stickler, evaluator_probe]
if z3_dep.found()
  generator_tools += guard_probe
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
test_env.set('PYTHONPATH', meson.current_source_dir() / 'support', meson.current_source_dir())
test_env.set('CXX', ' '.join(cpp.cmd_array()))
if cpp.get_linker_id() == 'ld.lld'
  test_env.set('CXX_LD', 'lld')
endif
test_env.prepend('PATH', llvm_bindir)
foreach folder : ['gen', 'passes', 'tests/support/probes']
  test_env.prepend('PATH', meson.project_build_root() / folder)
endforeach

lit = find_program(llvm_bindir / 'lit', 'lit')
lit_args = ['--succinct', '--verbose', meson.current_source_dir()]
test(
  'lit_generator',
  lit,
  args: [lit_args, '--filter', ' :: gen/'],
  env: test_env,
  depends: stickler_tblgen,
  suite: 'generator',
  timeout: 600,
)
test(
  'lit',
  lit,
  args: [lit_args, '--filter-out', ' :: gen/'],
  env: test_env,
  depends: tools,
  timeout: 600,
)

# Debian's NumPy is for the Python that runs Meson, which may not be on PATH.
test_python = python
if run_command(python, '-c', 'import numpy', check: false).returncode() != 0
  test_python = import('python').find_installation()
endif

foreach path, tags : scripts
  if 'z3' in tags and not z3_dep.found()
    message('Without Z3, this test is left out:', path)
    continue
  endif
  suite = 'generator' in tags ? ['generator'] : []
  suite += 'checkout' in tags ? ['checkout'] : []
  test(
    path.split('/')[-1].substring(5, -3),
    test_python,
    args: files(path),
    env: test_env,
    depends: 'generator' in tags ? generator_tools : tools,
    suite: suite,
    timeout: 3600,
    # These take longest. If they start first, none is left to run alone.
    priority: 'checkout' in tags ? 1 : 0,
  )
endforeach

subdir('bench')
