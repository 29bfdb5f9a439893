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

subdir('tt')
subdir('ktdp')
subdir('tts')
subdir('ttg')
subdir('ttng')
subdir('iree')
