project('bank', 'cpp', default_options: ['cpp_std=c++17', 'debug=false'])

# An installed Stickler, or else the one in subprojects/stickler.
stickler = dependency(
  'stickler',
  allow_fallback: true,
  default_options: ['mlir=disabled', 'z3=disabled'],
)
stickler_tblgen = find_program('stickler-tblgen', dirs: stickler.get_variable('bindir'))

generated = [
  custom_target(
    input: 'rules/Bank.td',
    output: 'BankVerifier.cpp.inc',
    depfile: 'BankVerifier.cpp.inc.d',
    command: [
      stickler_tblgen, '@INPUT@', '--gen-op-verifier',
      '--write-if-changed', '-o', '@OUTPUT@', '-d', '@DEPFILE@',
    ],
  ),
]

llvm = {}
foreach folder : ['bindir', 'includedir', 'libdir']
  answer = run_command(get_option('llvm_config'), '--' + folder, check: true)
  llvm += {folder: answer.stdout().strip()}
endforeach

foreach output, action : {
  'BankDialect.h.inc': '--gen-dialect-decls',
  'BankDialect.cpp.inc': '--gen-dialect-defs',
  'BankOps.h.inc': '--gen-op-decls',
  'BankOps.cpp.inc': '--gen-op-defs',
}
  generated += custom_target(
    input: 'BankOps.td',
    output: output,
    command: [
      llvm['bindir'] / 'mlir-tblgen', action,
      '-I', llvm['includedir'], '-o', '@OUTPUT@', '@INPUT@',
    ],
  )
endforeach

executable(
  'bank-opt',
  'bank-opt.cpp',
  generated,
  cpp_args: '-isystem' + llvm['includedir'],
  link_args: ['-L' + llvm['libdir'], '-lMLIR', '-lLLVM'],
  build_rpath: llvm['libdir'],
)
