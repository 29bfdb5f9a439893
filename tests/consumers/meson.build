# These are projects of their own, which the `adoption` test builds. They are
# named here only so that clang-tidy finds their flags and generated files.
foreach name, folder : {'Tile': 'cmake', 'Bank': 'meson'}
  generated = [
    custom_target(
      input: folder / 'rules' / name + '.td',
      output: name + 'Verifier.cpp.inc',
      depfile: name + 'Verifier.cpp.inc.d',
      command: [generate, '--gen-op-verifier'],
      build_by_default: true,
    ),
  ]
  foreach suffix : ['Dialect.h.inc', 'Dialect.cpp.inc', 'Ops.h.inc', 'Ops.cpp.inc']
    generated += custom_target(
      input: folder / name + 'Ops.td',
      output: name + suffix,
      depfile: name + suffix + '.d',
      command: [ods, ods_actions[suffix]],
      build_by_default: true,
    )
  endforeach
  executable(
    name.to_lower() + '-opt',
    folder / name.to_lower() + '-opt.cpp',
    generated,
    dependencies: mlir_dep,
    build_by_default: false,
  )
endforeach
