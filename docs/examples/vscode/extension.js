const { LanguageClient } = require("vscode-languageclient/node");

exports.activate = (context) => {
  const client = new LanguageClient(
    "stickler",
    { command: "stickler", args: ["lsp"] },
    { documentSelector: [{ scheme: "file", language: "tablegen" }] },
  );
  context.subscriptions.push(client);
  return client.start();
};
