"""Talks to `stickler lsp`. A place in a text is marked with `‸`."""

import json
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import unquote, urlparse


def units(text):
    return len(text.encode("utf-16-le")) // 2


def position(text, offset):
    before = text[:offset]
    return {"line": before.count("\n"),
            "character": units(before.rpartition("\n")[2])}


def covered(text, span):
    """The part of `text` in a range on one line."""
    line = text.split("\n")[span["start"]["line"]].encode("utf-16-le")
    return line[2 * span["start"]["character"]:
                2 * span["end"]["character"]].decode("utf-16-le")


class Client:
    def __init__(self, *arguments, program="stickler"):
        self.log = tempfile.TemporaryFile("w+", errors="replace")
        self.server = subprocess.Popen(
            [program, "lsp", *arguments], stdin=subprocess.PIPE,
            stdout=subprocess.PIPE, stderr=self.log)
        self.texts, self.problems, self.count = {}, {}, 0
        self.capabilities = self.request(
            "initialize", {"capabilities": {}})["capabilities"]
        self.notify("initialized", {})

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s"
                                % (len(body), body))
        self.server.stdin.flush()

    def receive(self):
        length = int(self.server.stdout.readline().split(b":")[1])
        self.server.stdout.readline()
        message = json.loads(self.server.stdout.read(length))
        if message.get("method") == "textDocument/publishDiagnostics":
            params = message["params"]
            self.problems[self.path(params["uri"])] = params["diagnostics"]
        return message

    @staticmethod
    def path(uri):
        return Path(unquote(urlparse(uri).path))

    def notify(self, method, params):
        self.send(method=method, params=params)

    def request(self, method, params):
        self.count += 1
        self.send(id=self.count, method=method, params=params)
        while (message := self.receive()).get("id") != self.count:
            pass
        return message["result"]

    def edit(self, path, text):
        """Opens or changes a file, and returns its problems."""
        self.count += 1
        document = {"uri": path.as_uri(), "version": self.count}
        if path in self.texts:
            self.notify("textDocument/didChange", {
                "textDocument": document, "contentChanges": [{"text": text}]})
        else:
            self.notify("textDocument/didOpen", {"textDocument": {
                **document, "languageId": "tablegen", "text": text}})
        self.texts[path] = text
        while not document.items() <= self.receive()["params"].items():
            pass
        return self.problems[path]

    def close(self, path):
        del self.texts[path]
        self.notify("textDocument/didClose",
                    {"textDocument": {"uri": path.as_uri()}})

    def ask(self, what, path, marked, **more):
        text = marked.replace("‸", "")
        if self.texts.get(path) != text:
            self.edit(path, text)
        return self.request("textDocument/" + what, {
            "textDocument": {"uri": path.as_uri()},
            "position": position(text, max(0, marked.find("‸"))), **more})

    def stop(self):
        """Returns the server's exit code and its log."""
        self.request("shutdown", None)
        self.notify("exit", None)
        self.server.communicate()
        with self.log:
            self.log.seek(0)
            return self.server.returncode, self.log.read()
