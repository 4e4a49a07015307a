"""Drives a headless Chromium over the DevTools protocol, through a pair of pipes."""
import base64
import fcntl
import json
import os
import subprocess
from pathlib import Path
from typing import Any

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe"]
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Browser:
    """One tab. $CHROMIUM names the program."""

    def __init__(self, profile: Path) -> None:
        (their_input, our_output), (our_input, their_output) = os.pipe(), os.pipe()

        def place_pipes() -> None:
            spares = [fcntl.fcntl(end, fcntl.F_DUPFD, 5) for end in (their_input, their_output)]
            for number, spare in enumerate(spares, 3):
                os.dup2(spare, number)

        self.process = subprocess.Popen(
            [os.environ.get("CHROMIUM", "chromium"), *FLAGS, f"--user-data-dir={profile}",
             *(["--no-sandbox"] if os.geteuid() == 0 else [])],
            preexec_fn=place_pipes, close_fds=False, stderr=subprocess.DEVNULL)
        os.close(their_input)
        os.close(their_output)
        self.output, self.input = open(our_output, "wb"), our_input
        self.unread = b""
        self.events: list[Any] = []
        self.session: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

    def close(self) -> None:
        self.output.close()
        self.process.wait()

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            more = os.read(self.input, 1 << 20)
            if not more:
                raise EOFError("Chromium has ended")
            self.unread += more
        text, self.unread = self.unread.split(b"\0", 1)
        self.events.append(json.loads(text))
        return self.events[-1]

    def call(self, name: str, **parameters: Any) -> Any:
        request = {"id": 1, "method": name, "params": parameters, **self.session}
        self.output.write(json.dumps(request).encode() + b"\0")
        self.output.flush()
        while "id" not in (reply := self.receive()):
            pass
        assert "error" not in reply, reply
        return reply["result"]

    def seen(self, event: str) -> list[Any]:
        """Since the page was opened."""
        return [each["params"] for each in self.events if each.get("method") == event]

    def open(self, url: str) -> None:
        for each in ("about:blank", url):
            self.events.clear()
            self.call("Page.navigate", url=each)
            while not self.seen("Page.loadEventFired"):
                self.receive()

    def value(self, expression: str) -> Any:
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def settle(self) -> None:
        self.value(TWO_FRAMES)

    def navigate_within(self, script: str) -> None:
        self.value("new Promise((done) => { addEventListener('popstate', () => setTimeout(done));"
                   f"{script} }})")
        self.settle()

    def press(self, key: str, code: int, text: str = "") -> None:
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code,
                      text=text if kind == "keyDown" else "")

    def resize(self, width: int, height: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=False)

    def screenshot(self, path: Path) -> None:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))

    def print(self) -> bytes:
        return base64.b64decode(self.call("Page.printToPDF")["data"])
