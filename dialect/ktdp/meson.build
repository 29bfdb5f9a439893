ktdp_generated = []
foreach part, input : {
  'Dialect': 'KtdpTypes.td',
  'Enums': 'KtdpTypes.td',
  'Attrs': 'KtdpTypes.td',
  'Types': 'KtdpTypes.td',
  'Ops': 'KtdpOps.td',
}
  foreach suffix : [part + '.h.inc', part + '.cpp.inc']
    ktdp_generated += custom_target(
      input: input,
      output: 'Ktdp' + suffix,
      depfile: 'Ktdp' + suffix + '.d',
      command: [ods, ods_actions[suffix]],
    )
  endforeach
endforeach

ktdp_lib = both_libraries(
  'ktdp',
  files('AccessTiles.cpp', 'KtdpOps.cpp', 'KtdpTypes.cpp'),
  ktdp_generated,
  dependencies: [mlir_dep, precompiled['default']],
  override_options: linked_alone,
)

ktdp_dep = declare_dependency(
  sources: ktdp_generated,
  include_directories: '.',
  link_with: ktdp_lib.get_static_lib(),
  dependencies: mlir_dep,
)
