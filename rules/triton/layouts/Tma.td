//===- Tma.td - The box that one hardware copy moves -------*- tablegen -*-===//

#ifndef TRITON_LAYOUTS_TMA_TD
#define TRITON_LAYOUTS_TMA_TD

include "triton/layouts/Bases.td"
include "triton/layouts/Shared.td"

// A buffer in shared memory. `splits` has an entry for each dim of its layout:
// into how many pieces the CTAs cut it. Any layout but nvmma has no swizzle.
defvar BufferFields = ["alloc_shape: list[int]", "splits: list[int]",
                       "transposed: bool"] # SwizzleFields;

def SharedBuffer : Schema<BufferFields> {
  let doc = "The shape of a buffer, into how many pieces the CTAs cut each dim "
            "of its layout, and that layout's nvmma swizzle, if it has one.";
}

def : Define<"max_box", "256">;
def : Define<"max_pixels", "1024">;

def BufferShape : Define<"buffer_shape()",
                         "alloc_shape[len(alloc_shape) - len(splits):]"> {
  let doc = "The shape of one buffer, without the dims that count buffers.";
}

def : Define<"piece", "per_cta(buffer_shape(), splits)"> {
  let doc = "The part of a buffer that one CTA has.";
}

def : Define<"contiguous_dim", "0 if transposed else len(splits) - 1">;

def : Define<"box_width", [{
  min(max_box, min(max_box, piece[contiguous_dim]) * (2 if fp4_padded else 1))
}]> {
  let doc = "The most that a box can span of the contiguous dim, with padding.";
}

def TMABlock : Define<"tma_block(im2col: bool, packed_size: bool)", [{
  [(tile_width() if swizzle_bytes != 0 else box_width)
   // (2 if fp4_padded and packed_size else 1) if d == contiguous_dim
   else n if im2col else min(n, max_box)
   for d, n in enumerate(piece)]
}]> {
  let doc = "The shape that one copy moves. Its packed size counts no padding.";
}

def : Define<"box_rows", [{
  min(piece[-1], tile_rows) if transposed
  else prod(min(n, tile_rows) for n in piece[:-1])
}]> {
  let doc = "How many rows a box has, if that is less than a tile has.";
}

//===----------------------------------------------------------------------===//
// Bases
//===----------------------------------------------------------------------===//

def : Define<"box", "tma_block(False, True)">;

def : Define<"box_order", [{
  [0] + row_major(len(splits))[:-1] if transposed else row_major(len(splits))
}]> {
  let doc = "A box is row-major, except that a transposed one has dim 0 first.";
}

def : Define<"swizzle_box(plain: list[list[int]])", [{
  [along(contiguous_dim, packed_column(1 << k), len(splits))
   for k in range(log2(tile_width()))]
  + [[x ^ tile_column(1 << k) if d == contiguous_dim else x
      for d, x in enumerate(row)]
     for k, row in enumerate(rows[:log2(tile_rows)])]
  + rows[log2(tile_rows):] + plain[log2(box[contiguous_dim]):columns]
}]> {
  let doc   = "Swizzles the bases of a box, seen as a matrix: first the "
              "columns of a tile, then all the rows, then any further columns.";
  let where = ["columns = len(plain) - log2(box[-1]) if transposed "
               "else log2(box[-1])", "rows = plain[columns:]"];
}

def NVMMABits : Define<"nvmma_bits(cga: list[list[int]])", [{
  (repeat(plain, Offset, box_order, piece) if swizzle_bytes == 0
   else repeat(bits_of(Offset, swizzle_box(bases_of(Offset, plain))), Offset,
               list(range(len(splits))), piece))
  + cta_bits(cga, buffer_shape())
}]> {
  let doc   = "The bases of a `#ttg.nvmma_shared`: one box after another. "
              "Swizzled boxes follow each other along dim 0 first.";
  let where = ["plain = stack(levels(Offset, box, box_order), box)"];
}

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

def SplitsArePositive : Rule {
  let require = "all(k >= 1 for k in splits) and "
                "(swizzle_bytes == 0 or len(splits) > 0)";
  let message = "no layout has the splits [{splits}]";
}

// What the verifier of a shared layout has ensured.
defvar VerifiedLayout = ValidSwizzle # [SplitsArePositive];

def LayoutFitsBlock : Rule {
  let why     = "A descriptor type takes a layout of any rank.";
  let require = "1 <= len(splits) <= len(alloc_shape)";
  let message = "a layout of rank {len(splits)} does not fit a block of rank "
                "{len(alloc_shape)}";
}

def BufferHasElements : Rule {
  let require = "all(n > 0 for n in alloc_shape)";
  let message = "alloc shape has 0 dimension";
}

class SpansSwizzle<string mode, string place> : Rule {
  let why     = "A swizzle permutes whole rows of its tile.";
  let when    = "swizzle_bytes != 0";
  let require = "box_width >= tile_width()";
  let message = mode # "block shape along the contiguous dimension "
                "{contiguous_dim} is too small for the swizzle byte size "
                "{swizzle_bytes}" # place # ", got {box_width} but expected at "
                "least {tile_width()}";
}

def TiledSpansSwizzle  : SpansSwizzle<"", " in an NVMMASharedLayout">;
def Im2ColSpansSwizzle : SpansSwizzle<"im2col mode: ", "">;

def Im2ColIsMatrix : Rule {
  let require = "len(splits) == 2";
  let message = "im2col mode: the layout must have rank 2, got {len(splits)}";
}

def FewPixels : Rule {
  let why     = "One copy gathers a whole column of pixels.";
  let where   = ["pixels = piece[1 - contiguous_dim]"];
  let require = "pixels <= max_pixels";
  let message = "im2col mode: pixelsPerColumn dimension {pixels} exceeds the "
                "maximum supported value of {max_pixels}";
}

let given = VerifiedLayout in {
  def TiledCopy : RuleSet<SharedBuffer, [
    LayoutFitsBlock, BufferHasElements, TiledSpansSwizzle
  ]> {
    let doc = "Blocks that the hardware copies in its tiled mode.";
  }

  def Im2ColCopy : RuleSet<SharedBuffer, [
    LayoutFitsBlock, BufferHasElements, Im2ColIsMatrix, FewPixels,
    Im2ColSpansSwizzle
  ]> {
    let doc = "Blocks that the hardware copies in its im2col mode.";
  }
}

def : GpuChecker<TiledCopy, "verifyTiledCopy"> {
  let view    = "TiledBuffer";
  let exports = [Export<TMABlock, "computeTMABlock">,
                 Export<TileWidth, "getTileWidth">,
                 Export<TileHeight, "getTileHeight">,
                 Export<TileColumn, "getTileColumn">,
                 Export<PackedColumn, "getPackedColumn">,
                 Export<NVMMAAlignment, "getNVMMAAlignment">,
                 MapExport<NVMMABits, "mapNVMMA">];
}

def : GpuChecker<Im2ColCopy, "verifyIm2ColCopy">;

#endif // TRITON_LAYOUTS_TMA_TD
