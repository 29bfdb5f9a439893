//===- UnifiedDiff.cpp - Shows how two texts differ -----------------------===//

#include "tools/UnifiedDiff.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

#include <vector>

using namespace llvm;

static constexpr size_t kContext = 3;
/// Past this many pairs of lines, the part that differs is shown as replaced.
static constexpr size_t kMaxPairs = 16'000'000;

namespace {
struct Line {
  /// '-', '+' or ' '.
  char mark;
  StringRef text;
};
} // namespace

/// Each line keeps its line break.
static std::vector<StringRef> linesOf(StringRef text) {
  std::vector<StringRef> lines;
  while (!text.empty()) {
    lines.push_back(text.take_front(text.split('\n').first.size() + 1));
    text = text.substr(lines.back().size());
  }
  return lines;
}

/// Keeps a longest common subsequence.
static void align(ArrayRef<StringRef> a, ArrayRef<StringRef> b,
                  std::vector<Line> &script) {
  size_t i = 0, j = 0, width = b.size() + 1;
  if (a.size() * b.size() <= kMaxPairs) {
    std::vector<uint32_t> common((a.size() + 1) * width);
    auto from = [&](size_t x, size_t y) -> uint32_t & {
      return common[x * width + y];
    };
    for (size_t x = a.size(); x-- > 0;)
      for (size_t y = b.size(); y-- > 0;)
        from(x, y) = a[x] == b[y] ? from(x + 1, y + 1) + 1
                                  : std::max(from(x + 1, y), from(x, y + 1));
    while (i < a.size() && j < b.size()) {
      char mark = a[i] == b[j]                       ? ' '
                  : from(i + 1, j) >= from(i, j + 1) ? '-'
                                                     : '+';
      script.push_back({mark, mark == '+' ? b[j] : a[i]});
      i += mark != '+';
      j += mark != '-';
    }
  }
  for (StringRef line : a.drop_front(i))
    script.push_back({'-', line});
  for (StringRef line : b.drop_front(j))
    script.push_back({'+', line});
}

static std::vector<Line> editScript(ArrayRef<StringRef> a,
                                    ArrayRef<StringRef> b) {
  size_t shorter = std::min(a.size(), b.size()), head = 0, tail = 0;
  while (head < shorter && a[head] == b[head])
    ++head;
  while (head + tail < shorter && a.rbegin()[tail] == b.rbegin()[tail])
    ++tail;
  std::vector<Line> script;
  for (StringRef line : a.take_front(head))
    script.push_back({' ', line});
  align(a.drop_front(head).drop_back(tail), b.drop_front(head).drop_back(tail),
        script);
  for (StringRef line : a.take_back(tail))
    script.push_back({' ', line});
  return script;
}

void stickler::printHunks(StringRef before, StringRef after, raw_ostream &os) {
  std::vector<Line> script = editScript(linesOf(before), linesOf(after));
  std::vector<bool> isShown(script.size());
  for (auto [i, line] : enumerate(script))
    if (line.mark != ' ')
      std::fill(isShown.begin() + (i - std::min(i, kContext)),
                isShown.begin() + std::min(i + kContext + 1, script.size()),
                true);

  size_t oldLines = 0, newLines = 0;
  for (size_t start = 0, stop = 0; start < script.size(); start = stop) {
    while (stop < script.size() && isShown[stop] == isShown[start])
      ++stop;
    ArrayRef<Line> run = ArrayRef(script).slice(start, stop - start);
    auto advance = [&](size_t &seen, char other) {
      size_t count = count_if(run, [&](Line l) { return l.mark != other; });
      seen += count;
      return (Twine(seen - count + (count > 0)) + "," + Twine(count)).str();
    };
    std::string oldRange = advance(oldLines, '+');
    std::string newRange = advance(newLines, '-');
    if (!isShown[start])
      continue;
    os << "@@ -" << oldRange << " +" << newRange << " @@\n";
    for (Line line : run)
      os << line.mark << line.text
         << (line.text.ends_with("\n") ? ""
                                       : "\n\\ No newline at end of file\n");
  }
}
