"""A page of the game in Chromium, used as a player would use it."""

import json
import os
import shutil

from tests.helpers import ROOT

DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
AXE = ROOT / "frontend" / "node_modules" / "axe-core" / "axe.min.js"
# Keeps the last reply where a test can read it, and notes what the policy had to block.
_WATCH = """
const send = window.fetch;
window.fetch = async (...request) => {
  const response = await send(...request);
  const data = response.ok && response.url.includes("/api?") && await response.clone().json();
  if (data?.page) window.lastReply = { ...data, panels: null, log: null, words: null };
  return response;
};
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""
_SETTLED = """(before) => new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("No reply was drawn.")), 30000);
  const look = () => {
    const { dataset, ariaBusy } = document.body;
    if (ariaBusy !== "false" || !(dataset.number > before)) return setTimeout(look, 2);
    const wide = document.documentElement.scrollWidth > innerWidth;
    resolve(JSON.stringify({ ...window.lastReply, wide }));
  };
  look();
})"""
# Where to click a control, once it is in view: null if nothing of it can be reached.
_REACH = """(selector) => {
  for (const control of document.querySelectorAll(selector)) {
    if (control.disabled || !control.checkVisibility()) continue;
    control.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    if (control.contains(document.elementFromPoint(...point))) return point;
  }
  return null;
}"""


def find_chromium():
    names = os.environ.get("REALM_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


def launch(playwright, path):
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-gpu", "--disable-quic"]
    )


def control(command):
    return f"[data-command={json.dumps(command, ensure_ascii=False)}]"


class Tab:
    def __init__(self, context, address):
        self.page, self.faults, self.requests = context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.add_init_script(_WATCH)
        self.page.goto(address)
        self.reply = {"number": 0}
        self.settle()

    def settle(self):
        """Wait until a newer reply is drawn."""
        self.reply = json.loads(self.page.evaluate(_SETTLED, self.reply["number"]))
        assert not self.faults, self.faults
        assert not self.reply["wide"], f"{self.reply['page']['title']} is wider than the window"
        assert "has a bug" not in json.dumps(self.reply), self.reply["error"]
        return self.reply

    def reload(self):
        self.page.reload()
        self.reply["number"] -= 1
        return self.settle()

    def press(self, selector):
        """With the mouse, and only if nothing covers it. Playwright's own click waits frames."""
        point = self.page.evaluate(_REACH, selector)
        if point:
            self.page.mouse.click(*point)
        return bool(point)

    def click(self, *commands):
        for command in commands:
            for unfold in ("[data-more][aria-expanded=false]", "nav button:last-of-type"):
                if self.press(control(command)):
                    break
                self.press(unfold)
            else:
                assert self.press(control(command)), f"{command} cannot be clicked"
            self.settle()
        return self.reply

    def text(self):
        return self.page.inner_text("body")

    def violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
        return [
            f"{self.reply['page']['title']}: {rule['id']}: {node['html'][:160]}"
            for rule in found["violations"]
            for node in rule["nodes"][:3]
        ]
