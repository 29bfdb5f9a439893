# A dialect's include path is its own folder, those of the dialects that it
# names as dependencies, and at most common/ besides. Each is also linked alone,
# as a shared library with no undefined symbols, so it cannot call into a dialect
# that it does not name.
# A sanitizer leaves its own symbols to the program.
linked_alone = 'b_lundef=@0@'.format(get_option('b_sanitize') == 'none')

# The command of a custom_target that runs ODS. Add an action to it. Paths are
# relative, since mlir-tblgen does not escape the spaces in a depfile.
ods = [
  mlir_tblgen,
  '-I@CURRENT_SOURCE_DIR@',
  '-d', '@DEPFILE@',
  '-o', '@OUTPUT@',
  '@INPUT@',
]

# Each dialect loops over these itself, since a target's output is in the folder
# that declares it.
ods_actions = {
  'Dialect.h.inc': '--gen-dialect-decls',
  'Dialect.cpp.inc': '--gen-dialect-defs',
  'Ops.h.inc': '--gen-op-decls',
  'Ops.cpp.inc': '--gen-op-defs',
  'Types.h.inc': '--gen-typedef-decls',
  'Types.cpp.inc': '--gen-typedef-defs',
  'Attrs.h.inc': '--gen-attrdef-decls',
  'Attrs.cpp.inc': '--gen-attrdef-defs',
  'Enums.h.inc': '--gen-enum-decls',
  'Enums.cpp.inc': '--gen-enum-defs',
  'Interfaces.h.inc': '--gen-attr-interface-decls',
  'Interfaces.cpp.inc': '--gen-attr-interface-defs',
}

# For the code that the Spyre fork can copy.
portable = 'cpp_std=c++17'

# Most of the time that a dialect or a pass takes to compile goes to MLIR's
# headers. A target's own cpp_pch would be made again, and all its objects with
# it, whenever one of its generated files changes. So the targets borrow that of
# an empty library.
precompiled = {}
foreach name, options : {'portable': [portable], 'default': []}
  if cpp.get_id() != 'clang' or not get_option('b_pch')
    precompiled += {name: declare_dependency()}
    continue
  endif
  owner = static_library(
    'precompiled-' + name,
    'Precompiled.cpp',
    cpp_pch: mlir.get_variable('includedir') / 'mlir/Dialect/Linalg/IR/Linalg.h',
    cpp_args: pch_args,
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

subdir('tt')
subdir('ktdp')
subdir('tts')
subdir('ttg')
subdir('ttng')
subdir('iree')
