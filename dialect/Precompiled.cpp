//===- Precompiled.cpp - Has Meson precompile a header --------------------===//
//
// Meson precompiles a header only for a target, and a target needs a source.
//
//===----------------------------------------------------------------------===//
