# `./dev fuzz` builds these, in a folder where all code is instrumented.
foreach name, sources : {
  'expression': files('ExpressionFuzzer.cpp'),
  'npy': files('../../passes/run/Npy.cpp', 'NpyFuzzer.cpp'),
}
  executable(
    name + '-fuzzer',
    sources,
    include_directories: '../../passes/run',
    dependencies: name == 'npy' ? tablegen_dep : gen_dep,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
