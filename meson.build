project(
  'stickler',
  'cpp',
  version: '0.1.0',
  meson_version: '>=1.0.0',
  default_options: [
    'cpp_std=c++20',
    'cpp_eh=none',
    'warning_level=2',
    'optimization=2',
    'debug=false',
  ],
)

mlir = subproject('mlir')
llvm_bindir = mlir.get_variable('bindir')
mlir_dep = mlir.get_variable('mlir_dep')
mlir_tblgen = mlir.get_variable('mlir_tblgen')
tablegen_dep = mlir.get_variable('tablegen_dep')

python = find_program('python3')

subdir('gen')
subdir('rules')
subdir('dialect')
subdir('passes')
subdir('tests')
