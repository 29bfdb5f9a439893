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

# An operation that a back end forgets must not compile.
add_project_arguments('-Werror=switch', language: 'cpp')

mlir = subproject('mlir', default_options: 'llvm_config=' + get_option('llvm_config'))
llvm_bindir = mlir.get_variable('bindir')
tablegen_dep = mlir.get_variable('tablegen_dep')

has_mlir = get_option('mlir').require(
  mlir.get_variable('has_mlir'),
  error_message: 'this LLVM has no MLIR; -Dmlir=disabled builds the generator alone',
).allowed()

cpp = meson.get_compiler('cpp')
python = find_program('python3')
rules_dir = meson.current_source_dir() / 'rules'
version_arg = '-DSTICKLER_VERSION="@0@"'.format(meson.project_version())

# For a precompiled header of Clang's that ccache can keep.
pch_args = ['-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp']

subdir('gen')
subdir('rules')
if has_mlir
  mlir_dep = mlir.get_variable('mlir_dep')
  mlir_tblgen = mlir.get_variable('mlir_tblgen')
  subdir('dialect')
  subdir('passes')
endif
if get_option('tests') and not meson.is_subproject()
  subdir('tests')
endif

configure_file(
  output: 'tablegen_compile_commands.yml',
  command: [
    python,
    files('gen/tools/tablegen_commands.py'),
    meson.current_source_dir(),
    mlir.get_variable('includedir'),
  ],
  capture: true,
)
