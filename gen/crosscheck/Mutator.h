//===- Mutator.h - Random changes to inputs ---------------------*- C++ -*-===//

#ifndef STICKLER_GEN_CROSSCHECK_MUTATOR_H
#define STICKLER_GEN_CROSSCHECK_MUTATOR_H

#include "model/Input.h"

#include <random>

namespace stickler {

/// Draws its numbers from the rules' constants and from the input itself, since
/// a verifier mostly relates the parts of an op to each other.
class Mutator {
public:
  Mutator(const RuleSet &set, uint64_t seed);

  /// Changes one place, other than in the field `kept`, and returns its field.
  size_t mutate(Input &input, std::optional<size_t> kept = std::nullopt);

  size_t below(size_t count) { return random() % count; }
  bool sometimes(unsigned percent) { return below(100) < percent; }

private:
  template <typename T> const T &pick(llvm::ArrayRef<T> items) {
    return items[below(items.size())];
  }

  int64_t changeNumber(int64_t old);
  Value changeIrType(const Value &old);
  Value changeList(const Value &old, Type type);
  Value change(const Value &old, Type type);
  /// Notes the numbers, lists and types of `value`.
  void gather(const Value &value, Type type);

  std::mt19937_64 random;
  std::vector<int64_t> constants;
  std::vector<Value> texts;
  // Of the input that is being changed.
  std::vector<int64_t> numbers;
  std::vector<Value> lists, types;
};

/// The first `count` values of `type`, smallest first.
std::vector<Value> getSmallValues(Type type, size_t count);

/// A measure by which a simpler input is less.
uint64_t sizeOf(const Input &input);

} // namespace stickler

#endif // STICKLER_GEN_CROSSCHECK_MUTATOR_H
