//===- Layout.cpp - The layout of a view, a tensor or a loop nest ---------===//

#include "layout/Layout.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlir;
using namespace mlir::triton;
using namespace stickler;

int64_t Entry::extent(int64_t logical) const {
  return tts::applyExtent(logical, op, width).value();
}

Layout Layout::logical(unsigned rank) {
  Layout layout;
  for (unsigned dim = 0; dim < rank; ++dim)
    layout.entries.push_back({dim});
  return layout;
}

Layout Layout::of(const LayoutArrays &arrays) {
  Layout layout;
  for (auto [source, code, width] :
       llvm::zip_equal(arrays.physSrc, arrays.physOp, arrays.physArg)) {
    auto op = static_cast<CoordOp>(code);
    // An identity entry may have any width, and equal layouts must compare so.
    layout.entries.push_back({static_cast<unsigned>(source), op,
                              op == CoordOp::Identity ? 0 : width});
  }
  return layout;
}

bool Layout::isLogical() const { return *this == logical(entries.size()); }

std::optional<unsigned> Layout::find(unsigned dim, CoordOp op) const {
  for (auto [position, entry] : llvm::enumerate(entries))
    if (entry.source == dim && entry.op == op)
      return position;
  return std::nullopt;
}

int64_t Layout::widthOf(unsigned dim) const {
  std::optional<unsigned> lane = find(dim, CoordOp::Mod);
  return lane ? entries[*lane].width : 0;
}

const Entry *Layout::copies() const {
  return !entries.empty() && entries.back().isCopy() ? &entries.back()
                                                     : nullptr;
}

SmallVector<int64_t> Layout::shapeOf(ArrayRef<int64_t> logical) const {
  SmallVector<int64_t> shape;
  for (const Entry &entry : entries)
    shape.push_back(entry.extent(logical[entry.source]));
  return shape;
}

int64_t Layout::slotsOf(unsigned dim, int64_t logical) const {
  int64_t slots = 1;
  for (const Entry &entry : entries)
    if (entry.source == dim && !entry.isCopy())
      slots *= entry.extent(logical);
  return slots;
}

Layout Layout::withWidth(unsigned dim, int64_t width) const {
  if (widthOf(dim) == width)
    return *this;
  Layout result;
  for (const Entry &entry : entries) {
    if (entry.source != dim || entry.isCopy())
      result.entries.push_back(entry);
    else if (entry.op != CoordOp::FloorDiv && width == 0)
      result.entries.push_back({dim});
    else if (entry.op != CoordOp::FloorDiv)
      result.entries.append(
          {{dim, CoordOp::FloorDiv, width}, {dim, CoordOp::Mod, width}});
  }
  return result;
}

Layout Layout::withCopies(int64_t count) const {
  Layout result = *this;
  if (copies() && count == 0)
    result.entries.pop_back();
  else if (copies())
    result.entries.back().width = count;
  return result;
}

std::string Layout::str() const {
  auto print = [](const Entry &entry) {
    std::string text = std::to_string(entry.source);
    if (entry.op == CoordOp::Identity)
      return text;
    return text +
           (entry.isCopy()             ? "~"
            : entry.op == CoordOp::Mod ? "%"
                                       : "/") +
           std::to_string(entry.width);
  };
  return "[" + llvm::join(llvm::map_range(entries, print), ", ") + "]";
}

Columns::Columns(const Layout &layout) {
  for (const Entry &entry : layout.entries) {
    sources.push_back(entry.source);
    codes.push_back(static_cast<int64_t>(entry.op));
    widths.push_back(entry.width);
  }
}
