//===- Reader.h - Builds the model from TableGen records --------*- C++ -*-===//
//
// The only code that knows the classes and fields of Stickler.td.
//
//===----------------------------------------------------------------------===//

#ifndef STICKLER_MODEL_READER_H
#define STICKLER_MODEL_READER_H

#include "lang/TypeChecker.h"
#include "model/FieldReader.h"
#include "model/Model.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Error.h"

namespace stickler {

class Indexer;
struct Index;

/// Reads on after a mistake, to find the others. The model is then unusable.
class Reader : private FieldReader {
public:
  /// Gives the records of an ODS file, or says why there are none.
  using OdsLoader =
      llvm::function_ref<llvm::Expected<const llvm::RecordKeeper &>(
          llvm::StringRef)>;

  Reader(const llvm::RecordKeeper &records, SourceMap &sourceMap, Model &model,
         Diagnostics &diagnostics, OdsLoader loadOds)
      : FieldReader(records, sourceMap, diagnostics), model(model),
        loadOds(loadOds) {}

  void read();
  /// After `read`, whether or not that found mistakes. It adds to them.
  void index(Index &result);

private:
  /// A schema, and the checker for everything written over it.
  struct Scope {
    const Schema *schema;
    std::vector<NamedVariable> fields;
    TypeChecker checker;
  };

  // Enums and records: ReadTypes.cpp.
  void readEnums();
  void readRecordType(const Record &record);
  void readColumns(const Record &record);
  /// A member or a column. `others` are the names that it must not have.
  std::optional<Variable> readPart(llvm::StringRef text,
                                   llvm::ArrayRef<Variable> others);

  // Declarations: ReadDeclarations.cpp.
  std::vector<LocalSyntax> readLocals(const Record &record);
  void readFunction(const Record &record);
  void readFormulaBodies(FunctionDecl &decl);
  void readSchema(const Record &record);
  void checkUnusedFunctions();
  /// Adds the variable that `text` declares to `scope`.
  const Variable *readVariable(llvm::StringRef text,
                               std::vector<NamedVariable> &scope,
                               bool mayBeEnum = false);

  // Schemas from ODS: ReadOds.cpp.
  /// Returns the declarations of its fields, other than the `declared` ones.
  std::optional<std::vector<llvm::StringRef>>
  readOds(const Record &record, Schema &schema,
          llvm::ArrayRef<llvm::StringRef> declared);
  void readOdsConstraints(const Record &record, const Schema &schema);

  // Rules: ReadRules.cpp.
  void readRuleSets();
  void readRuleSet(const Record &record);
  void readSteps(const Record &record, llvm::StringRef field,
                 const Schema *schema, llvm::DenseSet<const Record *> &seen,
                 std::vector<const Step *> &steps);
  const Step *readStep(const Records &rules, TypeChecker &checker);
  std::optional<Rule> readRule(const Record &record, TypeChecker *checker);

  // What all targets share: ReadTargets.cpp.
  /// A verifier may leave its name to ODS.
  std::optional<Target> readTarget(const Record &record,
                                   bool isVerifier = false);
  /// The vendoring path in `field`, for the kind of code that `output` names.
  llvm::StringRef readPath(const Record &record, llvm::StringRef field,
                           llvm::StringRef output);
  /// The position of the field `name` in the schema.
  std::optional<size_t> findField(llvm::StringRef name, const Schema &schema);
  void errorHides(llvm::StringRef name, llvm::StringRef span);
  /// Claims a C++ name, and reports it at `span` if it is taken or unusable.
  void defineCppName(llvm::StringRef cppNamespace, llvm::StringRef name,
                     llvm::StringRef span);
  void defineCppFunction(llvm::StringRef cppNamespace, llvm::StringRef name);
  void checkNotNamespace(llvm::StringRef cppNamespace, llvm::StringRef name,
                         llvm::StringRef span);
  /// Claims the name of each part of a namespace, which others may share.
  void defineCppNamespace(llvm::StringRef cppNamespace);
  /// Reports a C++ type that has values which are no ints of the language.
  void checkIntType(llvm::StringRef cppType);

  // Checkers and their exports: ReadCheckers.cpp.
  void readChecker(const Record &record);
  void readPythonChecker(const Record &record);
  void readParameters(const Record &record, Checker &checker);
  /// Notes the records of `type`, which `subject` has in its signature.
  void declareTypes(Type type, Checker &checker, llvm::StringRef subject,
                    llvm::StringRef span);
  void readView(const Record &record, Checker &checker);
  std::optional<Export> readExport(const Record &record, Checker &owner);
  void readExportFields(const Record &record, const Schema &schema,
                        Export &exported);
  void readFormulaForms(const Record &record, Export &exported);
  /// Reports what has no affine form in the body of the export `owner`.
  void checkIsArithmetic(const Expr &expr, llvm::StringRef owner, bool isRoot);

  // Targets with bindings: ReadVerifiers.cpp.
  void readOpVerifier(const Record &record);
  void readAttrVerifier(const Record &record);
  /// One for each field, without a value where there is none.
  std::vector<std::optional<Binding>> readBindings(const Record &record,
                                                   const Schema &schema);
  void errorUnbound(const Record &record, const Variable &field);
  void checkSuppliesField(AttrVerifier::Parameter &parameter);

  // What only analyses read: ReadAnalyses.cpp.
  void readProperty(const Record &record);
  void readLaw(const Record &record);
  void readDrawing(const Record &record);
  void readTest(const Record &record);
  void readExample(const Record &record, Target &target);
  void collectInterface();

  // For an editor: ReadIndex.cpp.
  void indexClaim(const Record &record, Indexer &indexer);
  void indexFunction(const Record &record, const FunctionDecl &decl,
                     Indexer &indexer);

  // The rest of each record: ReadSettings.cpp.
  void collectSettings();
  std::string describeOwner(const Record &record) const;
  std::string describeValue(const llvm::Init *value) const;
  void addSettings(const Record &record,
                   std::map<std::string, std::string> &values) const;

  Model &model;
  OdsLoader loadOds;
  bool lacksSchema = false;
  /// What ODS ensures of each schema.
  llvm::DenseMap<const Schema *, std::vector<const Step *>> odsSteps;

  llvm::DenseMap<const Record *, const Enum *> enums;
  llvm::DenseMap<const Enum *, Records> caseRecords;
  llvm::DenseMap<const Record *, const FunctionDecl *> functions;
  llvm::DenseMap<const Record *, const Schema *> schemas;
  llvm::MapVector<const Schema *, std::unique_ptr<Scope>> scopes;
  llvm::DenseMap<const Record *, const RuleSet *> ruleSets;
  llvm::DenseMap<const RuleSet *, llvm::DenseSet<const Record *>> members;
  /// The schemas of the sets that have each rule.
  llvm::DenseMap<const Record *, llvm::SetVector<const Schema *>> usedRules;
  llvm::DenseMap<const Record *, llvm::StringRef> targetNames;
  /// A property has variables of its own, and so a checker of its own.
  std::deque<TypeChecker> propertyCheckers;
  std::set<std::pair<llvm::StringRef, std::string>> cppNames;
  std::set<std::pair<llvm::StringRef, llvm::StringRef>> cppNamespaces;
  /// What each vendored file holds.
  llvm::DenseMap<llvm::StringRef, llvm::StringRef> outputs;
};

} // namespace stickler

#endif // STICKLER_MODEL_READER_H
