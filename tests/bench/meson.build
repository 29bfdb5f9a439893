google_benchmark = dependency('benchmark', required: false, include_type: 'system')
if not google_benchmark.found()
  subdir_done()
endif

# `meson test --benchmark` runs these one at a time.
benchmark(
  'verifiers',
  executable(
    'verifier-bench',
    files('Baseline.cpp', 'VerifierBench.cpp'),
    dependencies: [tts_dep, google_benchmark],
  ),
  args: [
    '--benchmark_min_time=0.01',
    '--benchmark_repetitions=199',
    '--benchmark_enable_random_interleaving',
    '--benchmark_display_aggregates_only',
  ],
  timeout: 600,
)

benchmark(
  'generator',
  executable(
    'generator-bench',
    'GeneratorBench.cpp',
    dependencies: [tablegen_dep, google_benchmark],
  ),
  args: [stickler_tblgen, rule_roots['Spyre']],
  timeout: 600,
)

foreach name : ['assign', 'crosscheck', 'edit_to_relink', 'evaluator', 'limits', 'lsp', 'scaling']
  benchmark(
    name,
    python,
    args: files(name + '.py'),
    env: test_env,
    depends: tools,
    timeout: 1800,
  )
endforeach

layout_pass_bench = executable(
  'layout-pass-bench',
  'LayoutPassBench.cpp',
  dependencies: [spyre_passes_dep, google_benchmark],
)
benchmark('layout_pass', layout_pass_bench, timeout: 600)
run_target('bench', command: layout_pass_bench)
