# For the code that the Spyre fork can copy.
portable = 'cpp_std=c++17'

# Most of the time that a pass takes to compile goes to MLIR's headers. A target's
# own cpp_pch would be made again, and all its objects with it, whenever one of
# its generated files changes. So the targets borrow that of an empty library.
precompiled = {}
foreach name, options : {'portable': [portable], 'default': []}
  if cpp.get_id() != 'clang'
    precompiled += {name: declare_dependency()}
    continue
  endif
  owner = static_library(
    'precompiled-' + name,
    'Precompiled.cpp',
    cpp_pch: mlir.get_variable('includedir') / 'mlir/Dialect/Linalg/IR/Linalg.h',
    cpp_args: ['-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp'],
    dependencies: mlir_dep,
    override_options: options,
  )
  # A relative path lets ccache serve several checkouts.
  folder = owner.full_path().replace(meson.global_build_root() + '/', '') + '.p'
  precompiled += {
    name: declare_dependency(
      compile_args: ['-include-pch', folder / 'Linalg.h.pch'],
      sources: custom_target(
        output: name + '-stamp.h',
        command: ['touch', '@OUTPUT@'],
        depends: owner,
      ),
    ),
  }
endforeach

subdir('tiling')
subdir('spyre')
subdir('triton')
subdir('iree')
subdir('run')

families_dep = declare_dependency(
  link_with: static_library(
    'families',
    files('tools/Families.cpp', 'tools/SourceLines.cpp'),
    dependencies: [spyre_passes_dep, triton_passes_dep, iree_passes_dep],
  ),
  dependencies: [spyre_passes_dep, triton_passes_dep, iree_passes_dep],
)

configure_file(kwargs: rules_path)

stickler_opt = executable(
  'stickler-opt',
  files('tools/CheckRules.cpp', 'tools/stickler-opt.cpp'),
  cpp_args: version_arg,
  link_with: [gen_lib, tool_lib],
  dependencies: [mlir.get_variable('tablegen_library'), families_dep, support_dep],
  install: true,
  install_rpath: mlir.get_variable('libdir'),
)

stickler_run = executable(
  'stickler-run',
  files('tools/stickler-run.cpp'),
  cpp_args: version_arg,
  dependencies: [run_dep, families_dep, support_dep],
  install: true,
  install_rpath: mlir.get_variable('libdir'),
)
