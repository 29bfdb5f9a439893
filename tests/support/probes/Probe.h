//===- Probe.h - Lets a test call generated functions -----------*- C++ -*-===//
//
// A probe reads one JSON request a line, `["function", argument, ...]`, and
// prints one JSON answer a line. A checker answers with its message and then
// its warnings, or null if it has neither. An export answers with its value, or
// null if it has none. A record is an array, a type is its text, and None is
// null.
//
// This is C++17, since tests compile it together with generated code.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_TESTS_SUPPORT_PROBES_PROBE_H
#define STICKLER_TESTS_SUPPORT_PROBES_PROBE_H

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/Types.h"
#include "llvm/Support/JSON.h"

#include <functional>
#include <iostream>
#include <map>

namespace probe {

using Json = llvm::json::Value;
using EmitError = llvm::function_ref<mlir::InFlightDiagnostic()>;
using Handler = std::function<Json(llvm::ArrayRef<Json>)>;

inline mlir::MLIRContext &context() {
  static mlir::MLIRContext instance(mlir::MLIRContext::Threading::DISABLED);
  return instance;
}

inline mlir::InFlightDiagnostic emitError() {
  return mlir::emitError(mlir::UnknownLoc::get(&context()));
}

/// Holds the value for a parameter of type `T`.
template <typename T> struct Argument {
  explicit Argument(const Json &json) {
    if constexpr (std::is_same_v<T, bool>)
      value = json.getAsBoolean().value();
    else if constexpr (std::is_same_v<T, llvm::StringRef>)
      value = json.getAsString().value();
    else
      value = static_cast<T>(json.getAsInteger().value());
  }
  T value;
};

template <typename T> struct Argument<llvm::SmallVector<T>> {
  explicit Argument(const Json &json) {
    for (const Json &element : *json.getAsArray())
      value.push_back(Argument<T>(element).value);
  }
  llvm::SmallVector<T> value;
};

template <typename T>
struct Argument<llvm::ArrayRef<T>> : Argument<llvm::SmallVector<T>> {
  using Argument<llvm::SmallVector<T>>::Argument;
};

template <typename T> struct Argument<const T &> : Argument<T> {
  using Argument<T>::Argument;
};

template <typename T> struct Argument<std::optional<T>> {
  explicit Argument(const Json &json) {
    if (!json.getAsNull())
      value = Argument<T>(json).value;
  }
  std::optional<decltype(Argument<T>::value)> value;
};

/// The base of the `Argument` for a record.
template <typename T, typename... Members> struct Record {
  explicit Record(const Json &json) {
    const Json *next = json.getAsArray()->data();
    value = T{Argument<Members>(*next++).value...};
  }
  T value;
};

template <> struct Argument<mlir::Type> {
  explicit Argument(const Json &json) {
    context().allowUnregisteredDialects();
    value = mlir::parseType(json.getAsString().value(), &context());
  }
  mlir::Type value;
};

template <> struct Argument<EmitError> {
  explicit Argument(const Json & /*absent*/) {}
  EmitError value = emitError;
};

/// Starts with an element, which the callee must not keep.
template <typename T> struct Argument<llvm::SmallVectorImpl<T> &> {
  explicit Argument(const Json & /*absent*/) : value(1) {}
  llvm::SmallVector<T> value;
};

template <typename T> Json toJson(const T &value) {
  if constexpr (std::is_enum_v<T>)
    return static_cast<int64_t>(value);
  else
    return value;
}

template <typename T> Json toJson(const llvm::SmallVector<T> &list) {
  llvm::json::Array elements;
  for (const T &element : list)
    elements.push_back(toJson(element));
  return elements;
}

/// The message of the one error that a failing `check` must emit.
inline Json messageOf(llvm::function_ref<mlir::LogicalResult()> check) {
  std::vector<std::string> messages;
  std::string warnings;
  context().printOpOnDiagnostic(false);
  mlir::ScopedDiagnosticHandler handler(&context(), [&](mlir::Diagnostic &d) {
    std::string text = d.str();
    for (const mlir::Diagnostic &note : d.getNotes())
      text += "\nnote: " + note.str();
    if (d.getSeverity() == mlir::DiagnosticSeverity::Warning)
      warnings += "\nwarning: " + text;
    else
      messages.push_back(text);
  });
  bool failed = mlir::failed(check());
  if (messages.size() != (failed ? 1U : 0U))
    llvm::report_fatal_error("the diagnostics do not match the result");
  if (failed)
    return messages.front() + warnings;
  return warnings.empty() ? Json(nullptr) : Json(warnings);
}

template <typename Result, typename... Parameters, size_t... Is>
Json invoke(Result (*function)(Parameters...), llvm::ArrayRef<Json> given,
            std::index_sequence<Is...> /*indices*/) {
  const Json absent = nullptr;
  std::tuple<Argument<Parameters>...> arguments{
      Argument<Parameters>(Is < given.size() ? given[Is] : absent)...};
  auto call = [&] { return function(std::get<Is>(arguments).value...); };
  if constexpr (std::is_same_v<Result, mlir::LogicalResult>) {
    return messageOf(call);
  } else if constexpr (std::is_same_v<Result, bool>) {
    return call() ? toJson(std::get<sizeof...(Is) - 1>(arguments).value)
                  : absent;
  } else {
    Result result = call();
    return result ? toJson(*result) : absent;
  }
}

template <typename Result, typename... Parameters>
Handler wrap(Result (*function)(Parameters...)) {
  return [function](llvm::ArrayRef<Json> given) {
    return invoke(function, given, std::index_sequence_for<Parameters...>());
  };
}

/// Answers requests until the input ends.
inline int serve(const std::map<std::string, Handler> &handlers) {
  for (std::string line; std::getline(std::cin, line);) {
    Json request = llvm::cantFail(llvm::json::parse(line));
    std::vector<Json> items(request.getAsArray()->begin(),
                            request.getAsArray()->end());
    const Handler &handler = handlers.at(items[0].getAsString()->str());
    llvm::outs() << handler(llvm::ArrayRef(items).drop_front()) << "\n";
  }
  return 0;
}

} // namespace probe

#endif // STICKLER_TESTS_SUPPORT_PROBES_PROBE_H
