// Starts `tfverdict lsp`. Files are chosen by name, so that no other extension is needed.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const settings = vscode.workspace.getConfiguration("tfverdict");
  const patterns = ["**/*.{tf,tofu,tfvars,hcl,rules}", "**/*.{tf,tofu,tfvars}.json", "**/.tfverdict.yaml"];

  client = new LanguageClient(
    "tfverdict",
    { command: settings.get("path"), args: ["lsp", ...settings.get("arguments")] },
    { documentSelector: patterns.map((pattern) => ({ scheme: "file", pattern })) },
  );
  return client.start();
};

exports.deactivate = () => client?.stop();
