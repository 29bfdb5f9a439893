//===- Server.cpp - The language server -----------------------------------===//
//
// The server keeps only the text of the open files, and the problems that it
// has published. Each answer is worked out afresh.
//
//===----------------------------------------------------------------------===//

#include "lsp/Server.h"

#include "lsp/Queries.h"
#include "tools/Library.h"

#include "llvm/Support/LSP/Transport.h"

#include <poll.h>

using namespace llvm;
using namespace llvm::lsp;
using namespace stickler::lsp;

namespace {
class Server {
public:
  Server(Workspace::Options options, MessageHandler &handler);

  /// Checks the files that were edited since the last call.
  void catchUp() {
    for (const std::string &path : std::exchange(edited, {}))
      check(path);
  }

  bool isShutDown = false;

private:
  using Reply = Callback<json::Value>;
  using Query = function_ref<json::Value(const Project &, const Cursor &)>;

  void onInitialize(const NoParams &, Reply reply);
  void onShutdown(const NoParams &, Reply reply) {
    isShutDown = true;
    reply(nullptr);
  }

  void onOpen(const DidOpenTextDocumentParams &params);
  void onChange(const DidChangeTextDocumentParams &params);
  void onClose(const DidCloseTextDocumentParams &params);
  /// A file that is not open may have changed.
  void onDiskChange(const NoParams &) { check(""); }

  void onHover(const TextDocumentPositionParams &params, Reply reply) {
    reply(ask(params, hover));
  }
  void onDefinition(const TextDocumentPositionParams &params, Reply reply) {
    reply(ask(params, definition));
  }
  void onCompletion(const TextDocumentPositionParams &params, Reply reply) {
    reply(ask(params, completion));
  }
  void onReferences(const ReferenceParams &params, Reply reply);
  void onSemanticTokens(const DocumentSymbolParams &params, Reply reply);

  /// Null if there is no answer.
  json::Value ask(const TextDocumentPositionParams &params, Query query);
  /// Checks the projects that have the file `changed`, or all if it is empty.
  void check(const std::string &changed);
  /// Publishes the files whose problems have changed, and the file `changed`.
  void publish(const std::string &changed);

  Workspace workspace;
  /// Of each open file, as the client names and numbers it.
  std::map<std::string, VersionedTextDocumentIdentifier> identifiers;
  std::set<std::string> edited;
  /// What `diagnose` sent for each root.
  std::map<std::string, json::Array> problems;
  std::map<std::string, json::Array> published;
  OutgoingNotification<json::Value> sendDiagnostics;
};

/// Standard input, which calls `onIdle` when no message is waiting. So of the
/// edits that arrive during one check, only the last is checked.
struct IdlingInput : JSONTransportInput {
  // `poll` would not see what is in a buffer.
  IdlingInput() { std::setvbuf(stdin, nullptr, _IONBF, 0); }

  bool hasError() const override { return file.hasError(); }
  bool isEndOfInput() const override { return file.isEndOfInput(); }
  LogicalResult readDelimitedMessage(std::string &text) override {
    return file.readDelimitedMessage(text);
  }
  LogicalResult readStandardMessage(std::string &text) override {
    pollfd input{fileno(stdin), POLLIN, 0};
    if (poll(&input, 1, 0) == 0)
      onIdle();
    return file.readStandardMessage(text);
  }

  JSONTransportInputOverFile file{stdin};
  std::function<void()> onIdle;
};
} // namespace

static std::string pathOf(const URIForFile &uri) {
  return stickler::normalized(uri.file());
}

Server::Server(Workspace::Options options, MessageHandler &handler)
    : workspace(std::move(options)),
      sendDiagnostics(handler.outgoingNotification<json::Value>(
          "textDocument/publishDiagnostics")) {
  handler.method("initialize", this, &Server::onInitialize);
  handler.method("shutdown", this, &Server::onShutdown);
  handler.notification("textDocument/didOpen", this, &Server::onOpen);
  handler.notification("textDocument/didChange", this, &Server::onChange);
  handler.notification("textDocument/didClose", this, &Server::onClose);
  handler.notification("textDocument/didSave", this, &Server::onDiskChange);
  handler.notification("workspace/didChangeWatchedFiles", this,
                       &Server::onDiskChange);
  handler.method("textDocument/hover", this, &Server::onHover);
  handler.method("textDocument/definition", this, &Server::onDefinition);
  handler.method("textDocument/references", this, &Server::onReferences);
  handler.method("textDocument/completion", this, &Server::onCompletion);
  handler.method("textDocument/semanticTokens/full", this,
                 &Server::onSemanticTokens);
}

void Server::onInitialize(const NoParams &, Reply reply) {
  json::Object capabilities{
      {"textDocumentSync",
       json::Object{{"openClose", true},
                    {"change", static_cast<int>(TextDocumentSyncKind::Full)},
                    {"save", true}}},
      {"hoverProvider", true},
      {"definitionProvider", true},
      {"referencesProvider", true},
      {"completionProvider", json::Object{{"triggerCharacters", {".", "{"}}}},
      {"semanticTokensProvider",
       json::Object{{"legend", semanticTokensLegend()}, {"full", true}}}};
  reply(
      json::Object{{"serverInfo", json::Object{{"name", "stickler"},
                                               {"version", STICKLER_VERSION}}},
                   {"capabilities", std::move(capabilities)}});
}

//===----------------------------------------------------------------------===//
// Files and their problems
//===----------------------------------------------------------------------===//

void Server::onOpen(const DidOpenTextDocumentParams &params) {
  const TextDocumentItem &item = params.textDocument;
  std::string path = pathOf(item.uri);
  identifiers[path] = {item.uri, item.version};
  workspace.documents[path] = item.text;
  check(path);
}

void Server::onChange(const DidChangeTextDocumentParams &params) {
  std::string path = pathOf(params.textDocument.uri);
  auto it = workspace.documents.find(path);
  if (it == workspace.documents.end())
    return;
  identifiers[path] = params.textDocument;
  std::string &text = it->second;
  // LLVM's `applyTo` takes columns for bytes.
  for (const TextDocumentContentChangeEvent &change : params.contentChanges) {
    size_t start = change.range ? offsetOf(text, change.range->start) : 0;
    size_t end = change.range ? offsetOf(text, change.range->end) : text.size();
    text.replace(start, std::max(start, end) - start, change.text);
  }
  edited.insert(path);
}

void Server::onClose(const DidCloseTextDocumentParams &params) {
  std::string path = pathOf(params.textDocument.uri);
  workspace.documents.erase(path);
  identifiers.erase(path);
  check("");
}

void Server::check(const std::string &changed) {
  std::map<std::string, json::Array> earlier = std::exchange(problems, {});
  for (const std::string &path : make_first_range(workspace.documents)) {
    std::optional<Project> project = workspace.findProject(path);
    if (!project || problems.contains(project->root))
      continue;
    json::Array &found = problems[project->root];
    if (!changed.empty() && !project->parts.contains(changed) &&
        earlier.contains(project->root)) {
      found = std::move(earlier[project->root]);
      continue;
    }
    Outcome outcome =
        runWorker(project->root, [&](Send send) { diagnose(*project, send); });
    found = std::move(outcome.values);
    if (!outcome.failure.empty() && found.empty())
      found.push_back(
          makeProblem({project->parts.contains(changed) ? changed : path, {}},
                      outcome.failure));
  }
  publish(changed);
}

void Server::publish(const std::string &changed) {
  std::map<std::string, json::Array> current;
  for (const std::string &path : make_first_range(published))
    current.try_emplace(path);
  if (!changed.empty())
    current.try_emplace(changed);
  for (const json::Array &found : make_second_range(problems))
    for (const json::Value &value : found) {
      const json::Object &problem = *value.getAsObject();
      json::Array &list = current[problem.getString("path").value_or("").str()];
      if (!is_contained(list, *problem.get("diagnostic")))
        list.push_back(*problem.get("diagnostic"));
    }

  auto send = [&](const std::string &path) {
    json::Object params{{"diagnostics", json::Array(current[path])}};
    if (auto it = identifiers.find(path); it != identifiers.end()) {
      params["uri"] = it->second.uri;
      params["version"] = it->second.version;
    } else {
      params["uri"] = toUri(path);
    }
    sendDiagnostics(std::move(params));
  };
  for (const auto &[path, list] : current)
    if (path != changed && list != published[path])
      send(path);
  // This comes last, so a client that has it has the others.
  if (!changed.empty())
    send(changed);
  published = std::move(current);
}

//===----------------------------------------------------------------------===//
// Requests
//===----------------------------------------------------------------------===//

json::Value Server::ask(const TextDocumentPositionParams &params, Query query) {
  std::string path = pathOf(params.textDocument.uri);
  auto it = workspace.documents.find(path);
  std::optional<Project> project = it == workspace.documents.end()
                                       ? std::nullopt
                                       : workspace.findProject(path);
  if (!project)
    return nullptr;
  Outcome outcome = runWorker(project->root, [&](Send send) {
    send(query(*project, {path, it->second, params.position}));
  });
  if (!outcome.failure.empty())
    Logger::error("{0}: {1}", path, outcome.failure);
  return outcome.values.empty() ? nullptr : std::move(outcome.values.front());
}

void Server::onReferences(const ReferenceParams &params, Reply reply) {
  reply(ask(params, [&](const Project &project, const Cursor &cursor) {
    return references(project, cursor, params.context.includeDeclaration);
  }));
}

void Server::onSemanticTokens(const DocumentSymbolParams &params, Reply reply) {
  reply(ask({params.textDocument, {}},
            [](const Project &project, const Cursor &cursor) {
              return semanticTokens(project, cursor.path);
            }));
}

bool stickler::lsp::serve(Workspace::Options options) {
  auto input = std::make_unique<IdlingInput>();
  std::function<void()> &onIdle = input->onIdle;
  JSONTransport transport(std::move(input), outs());
  MessageHandler handler(transport);
  Server server(std::move(options), handler);
  onIdle = [&] { server.catchUp(); };
  if (Error error = transport.run(handler))
    Logger::error("{0}", toString(std::move(error)));
  return server.isShutDown;
}
