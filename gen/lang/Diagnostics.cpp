//===- Diagnostics.cpp - Mistakes found in rule files ---------------------===//

#include "lang/Diagnostics.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace stickler;

std::nullptr_t Diagnostics::error(StringRef span, const Twine &message) {
  std::string text = message.str();
  if (seen.emplace(span.data(), text).second)
    list.push_back({span, std::move(text)});
  return nullptr;
}

std::string stickler::didYouMean(StringRef name,
                                 ArrayRef<StringRef> candidates) {
  // Two edits cover a swapped pair of letters; longer names get more slack.
  unsigned limit = name.size() < 3 ? 0 : std::max<size_t>(2, name.size() / 3);
  StringRef best;
  std::pair<unsigned, bool> bestScore = {limit + 1, false};
  for (StringRef candidate : candidates) {
    unsigned distance = name.edit_distance_insensitive(
        candidate, /*AllowReplacements=*/true, limit + 1);
    std::pair score = {distance, candidate.size() != name.size()};
    // Two edits turn most short names into others, so those must be a swap.
    bool isPlausible = distance < 2 || candidate.size() > 4 ||
                       std::is_permutation(name.begin(), name.end(),
                                           candidate.begin(), candidate.end());
    if (score < bestScore && isPlausible) {
      best = candidate;
      bestScore = score;
    }
  }
  return best.empty() ? "" : ("; did you mean '" + best + "'?").str();
}

std::string stickler::listInProse(ArrayRef<std::string> items,
                                  StringRef conjunction) {
  if (items.size() < 2)
    return join(items, "");
  return (join(items.drop_back(), ", ") + " " + conjunction + " " +
          items.back())
      .str();
}
