//===- Tails.h - Blocks that may leave their tensor -------------*- C++ -*-===//

#ifndef STICKLER_PASSES_SPYRE_TAILS_H
#define STICKLER_PASSES_SPYRE_TAILS_H

namespace stickler {

/// What the lowering of descriptors does about such blocks. All but the last
/// refuse one that constants and loop bounds make overhang.
enum class Tails {
  /// Emits a tile for each access, as the fork does.
  Tile,
  /// The same, with a warning, or an error if it is never inside.
  Warn,
  /// The same as `Tile`, but a gather that cannot have one goes row by row.
  AssumeInside,
  /// Pads loads and clips stores.
  Guard,
};

} // namespace stickler

#endif // STICKLER_PASSES_SPYRE_TAILS_H
