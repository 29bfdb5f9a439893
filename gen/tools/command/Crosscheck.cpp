//===- Crosscheck.cpp - stickler crosscheck -------------------------------===//

#include "model/IrText.h"
#include "support/Markdown.h"
#include "tools/command/Commands.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ThreadPool.h"

using namespace llvm;
using namespace stickler;

/// In the order of `Disagreement::Kind`: its name in JSON, and its title.
static constexpr std::pair<StringLiteral, StringLiteral> kKinds[] = {
    {"we_accept", "We accept, and they reject"},
    {"we_reject", "We reject, and they accept"},
    {"message", "The messages differ"},
    {"crash", "The driver crashes"},
    {"hang", "The driver hangs"}};

static std::string countOf(size_t number, StringRef noun) {
  return formatv("{0} {1}{2}", number, noun, number == 1 ? "" : "s");
}

/// Fails if the inputs of `set` cannot be written as IR.
static Error checkWritable(const RuleFile &file, const RuleSet &set,
                           const Target *target) {
  if (target && target->example) {
    for (const Rule *rule : rulesOf(set))
      if (Error error = checkExample(file, *target, *rule))
        return error;
    return Error::success();
  }
  auto refuse = [&](const Twine &reason) {
    return make_error<LocatedError>(file.diagnose(
        set.name, SourceMgr::DK_Error,
        "cannot write the inputs of '" + set.name + "' as IR: " + reason));
  };
  const Schema &schema = *set.schema;
  StringRef advice = "; give it a verifier with an 'example'";
  if (!schema.ods)
    return refuse("its schema is not from ODS" + advice);
  if (!schema.ods->isOp)
    return refuse(
        target
            ? "its assembly format is more than literals and plain parameters; "
              "give its verifier an 'example'"
            : "only a verifier can say how an attribute or a type is written");
  if (Error error = checkGenericForm(schema))
    return refuse(toString(std::move(error)) + advice);
  for (auto [i, field] : enumerate(schema.fields)) {
    auto gives = [&, i = i, field = field](const Test &test) {
      return test.ruleSet->schema == &schema &&
             !isUnset({*field, test.values[i]});
    };
    if (field->type.is(Type::Leaf::Opaque) &&
        !schema.findArgument(*field)->mayBeAbsent &&
        none_of(file.model().tests, gives))
      return refuse("the attribute '" + field->name +
                    "' is opaque; give it a value in an Accepts test");
  }
  return Error::success();
}

static json::Object describe(const RuleSet &set,
                             const CrosscheckReport &report) {
  json::Array rules, refusals, disagreements;
  for (const auto &[count, message] : report.refusals)
    refusals.push_back(
        json::Object{{"count", count}, {"message", json::fixUTF8(message)}});
  for (auto [rule, reached, rejected] : report.rules)
    rules.push_back(json::Object{
        {"name", rule->name}, {"reached", reached}, {"rejected", rejected}});
  for (const auto &[kind, count, input, ir, ours, theirs] :
       report.disagreements)
    disagreements.push_back(json::Object{
        {"kind", kKinds[static_cast<int>(kind)].first},
        {"count", count},
        {"input", input.toJson()},
        {"ir", ir},
        {"rule", ours.rule ? json::Value(ours.rule->name) : nullptr},
        {"ours", ours.rule ? json::Value(ours.message) : nullptr},
        {"theirs", theirs.message.empty()
                       ? nullptr
                       : json::Value(json::fixUTF8(theirs.message))}});
  return json::Object{{"name", set.name},
                      {"compared", report.compared},
                      {"accepted", report.accepted},
                      {"refused", report.refused},
                      {"refusals", std::move(refusals)},
                      {"skipped", report.skipped},
                      {"rules", std::move(rules)},
                      {"disagreements", std::move(disagreements)}};
}

static void print(const RuleSet &set, const CrosscheckReport &report,
                  raw_ostream &os) {
  os << "\n"
     << set.name << ": " << countOf(report.compared, "input")
     << " compared, of which we accept " << report.accepted << "\n";
  if (report.refused > 0)
    os << "  " << report.refused << " more did not reach their verifier:\n";
  for (const auto &[count, message] : report.refusals)
    os << formatv("  {0,8}  {1}\n", count, message);
  if (report.skipped > 0)
    os << "  " << report.skipped
       << " more were left out, since the driver kept failing on such inputs\n";
  os << "   Reached  Rejected  Rule\n";
  for (auto [rule, reached, rejected] : report.rules)
    os << formatv("  {0,8}  {1,8}  {2}\n", reached, rejected, rule->name);
  for (const auto &[kind, count, input, ir, ours, theirs] :
       report.disagreements) {
    os << "\n  " << kKinds[static_cast<int>(kind)].second << " ("
       << countOf(count, "input") << ")\n    ours:   "
       << (ours.rule ? (ours.rule->name + ": " + ours.message).str()
                     : "accepted")
       << "\n    theirs: "
       << (theirs.message.empty() ? "accepted" : theirs.message)
       << "\n    input:  " << input.str() << "\n";
    for (StringRef line : split(StringRef(ir).rtrim(), '\n'))
      os << "      " << line << "\n";
  }
}

Result stickler::runCrosscheck(const Invocation &invocation,
                               const CrosscheckOptions &options) {
  const Model &model = invocation.file.model();
  auto verifiers = findVerifiers(model);
  for (const RuleSet &set : model.ruleSets)
    if (set.name == invocation.ruleSet &&
        !is_contained(make_first_range(verifiers), &set))
      verifiers.emplace_back(&set, nullptr);
  llvm::erase_if(verifiers, [&](const auto &verifier) {
    auto [set, target] = verifier;
    return !invocation.selects(*set) || (invocation.ruleSet.empty() &&
                                         !set->schema->ods && !target->example);
  });
  if (verifiers.empty())
    return createStringError("there is no rule set over an OdsSchema, and no "
                             "verifier with an 'example'");
  for (auto [set, target] : verifiers)
    if (Error error = checkWritable(invocation.file, *set, target))
      return error;
  Expected<Driver> driver = Driver::find(
      invocation.words, std::chrono::seconds(invocation.search.timeoutSeconds));
  if (!driver)
    return driver.takeError();

  // While one set's inputs are made, the driver can check another's.
  std::vector<CrosscheckReport> reports(verifiers.size());
  std::vector<std::string> errors(verifiers.size());
  DefaultThreadPool pool;
  for (auto [i, verifier] : enumerate(verifiers))
    pool.async([&, i = i, verifier = verifier] {
      errors[i] = toString(crosscheck(model, *verifier.first, verifier.second,
                                      *driver, options, invocation.search)
                               .moveInto(reports[i]));
    });
  pool.wait();
  for (const std::string &error : errors)
    if (!error.empty())
      return createStringError(error);

  json::Array sets;
  std::string details;
  raw_string_ostream os(details);
  size_t compared = 0, disagreements = 0;
  // What keeps agreement from meaning much.
  std::string doubt;
  for (auto [set, report] : zip_equal(make_first_range(verifiers), reports)) {
    if (report.compared == 0)
      return createStringError(
          "no input of '" + set->name + "' reached the driver's verifier" +
          (report.refused ? ", which says: " + report.refusals.front().second
                          : ""));
    if (report.compared < report.refused / 10)
      doubt =
          ("few inputs of '" + set->name +
           "' reached the verifier; give it 'given' rules against the refusals")
              .str();
    for (auto [rule, reached, rejected] : report.rules)
      if (rejected == 0 && !rule->mayNeverFire && doubt.empty())
        doubt =
            ("no input that was compared breaks '" + rule->name + "'").str();
    compared += report.compared;
    disagreements += report.disagreements.size();
    sets.push_back(describe(*set, report));
    print(*set, report, os);
  }

  std::string summary = formatv(
      "{0} and {1} {2} on {3}{4}.", model.fileName,
      json::fixUTF8(invocation.words.front()),
      disagreements ? "disagree in " + countOf(disagreements, "way") + ","
                    : "agree",
      countOf(compared, "input"),
      disagreements || doubt.empty() ? "" : ", but " + doubt);
  if (invocation.format == Format::Json) {
    invocation.printJson(
        json::Object{{"summary", summary}, {"rule_sets", std::move(sets)}});
  } else if (invocation.format == Format::Markdown) {
    invocation.os << markdown::prose(summary) << "\n";
    markdown::printBlock("text", StringRef(details).trim().str(),
                         invocation.os);
  } else {
    invocation.os << summary << "\n" << details;
  }
  return disagreements   ? Status::Finding
         : doubt.empty() ? Status::Well
                         : Status::NoAnswer;
}
