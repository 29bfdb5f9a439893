# Finds an installed LLVM and MLIR. Meson has no dependency for MLIR, and its
# one for LLVM cannot mix static and shared libraries.
project('mlir', 'cpp', meson_version: '>=1.0.0')

cpp = meson.get_compiler('cpp')

candidates = ['llvm-config-22', 'llvm-config']
if get_option('llvm_config') != ''
  candidates = [get_option('llvm_config')]
endif
llvm_config = find_program(candidates, version: ['>=22', '<23'])

bindir = run_command(llvm_config, '--bindir', check: true).stdout().strip()
libdir = run_command(llvm_config, '--libdir', check: true).stdout().strip()
includedir = run_command(llvm_config, '--includedir', check: true).stdout().strip()

compile_args = ['-isystem' + includedir]
if run_command(llvm_config, '--has-rtti', check: true).stdout().strip() == 'NO'
  compile_args += '-fno-rtti'
endif

# The shared libLLVM has no TableGen. The parts of Support that the generator
# uses need none of `llvm-config --system-libs`.
tablegen_library = cpp.find_library('LLVMTableGen', dirs: libdir, static: true)
tablegen_libraries = [dependency('threads'), tablegen_library]
foreach name : ['LLVMSupport', 'LLVMDemangle']
  tablegen_libraries += cpp.find_library(name, dirs: libdir, static: true)
endforeach
tablegen_dep = declare_dependency(
  compile_args: compile_args,
  dependencies: tablegen_libraries,
)
lsp_library = cpp.find_library('LLVMSupportLSP', dirs: libdir, static: true)

has_mlir = import('fs').exists(includedir / 'mlir/IR/Types.h')
has_mlir = has_mlir and find_program(bindir / 'mlir-tblgen', required: false).found()
foreach name : ['MLIR', 'MLIRExecutionEngineShared', 'LLVM']
  has_mlir = has_mlir and cpp.find_library(name, dirs: libdir, required: false).found()
endforeach
if not has_mlir
  subdir_done()
endif

mlir_dep = declare_dependency(
  # The code that ODS writes has unused parameters.
  compile_args: [compile_args, '-Wno-unused-parameter'],
  link_args: ['-Wl,-rpath,' + libdir],
  dependencies: [
    cpp.find_library('MLIR', dirs: libdir),
    cpp.find_library('LLVM', dirs: libdir),
  ],
)

execution_engine_dep = declare_dependency(
  dependencies: [
    cpp.find_library('MLIRExecutionEngineShared', dirs: libdir),
    mlir_dep,
  ],
)

# A command, to which a caller adds an action and its files.
mlir_tblgen = [
  find_program(bindir / 'mlir-tblgen'),
  '-I' + includedir,
  '--write-if-changed',
]
