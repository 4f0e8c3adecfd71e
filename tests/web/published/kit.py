"""A published site on a plain static host, and its page in Chromium."""

import json
import mimetypes
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Error

from realm.storage.saves.reading import decode
from realm.web.publishing.output import write_site
from realm.web.publishing.site import checked_packs, site_files
from tests.web.browser import Tab

LINK = "index.html?seed=31&hero=soldier&campaign=standard"
# With no GPU, the drawings cost more than all the rest. The local server's tests look at them.
UNPAINTED = """
const sheet = new CSSStyleSheet();
sheet.replaceSync(`.chart, .landscape, svg { display: none !important }
  * { background-image: none !important; box-shadow: none !important; filter: none !important }`);
document.adoptedStyleSheets = [sheet];
CanvasRenderingContext2D.prototype.fillRect = () => {};
"""
# Keeps the engine's worker and its last reply where a test can reach them.
_WATCH = """
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    window.engine = this;
    window.stages = new Set();
    this.addEventListener("message", ({ data }) => {
      if (data.progress) stages.add(data.progress.stage);
      const reply = data.answer && JSON.parse(data.answer);
      if (reply?.page) window.lastReply = { ...reply, panels: null, log: null, words: null };
    });
  }
};
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""
_STORED = """async (id) => {
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const database = await done(indexedDB.open(`realm:${id}`));
  const files = database.transaction("files").objectStore("files");
  const [names, all] = await Promise.all([done(files.getAllKeys()), done(files.getAll())]);
  database.close();
  const pairs = names.map((name, at) => [name, all[at]]).filter(([name]) => name.endsWith(".json"));
  return Object.fromEntries(pairs.map(([name, bytes]) => [name, new TextDecoder().decode(bytes)]));
}"""
_OFFLINE = """async ({ id, version }) => {
  const cacheName = `realm:${id}:site:${version}`;
  for (let tries = 0; tries < 400; tries++) {
    const { installing, active } = await navigator.serviceWorker.ready;
    const settled = !installing && active.state === "activated";
    if (settled && await caches.match("/index.html", { cacheName })) return;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const { installing, waiting, active } = await navigator.serviceWorker.ready;
  const states = [installing, waiting, active].map((worker) => worker?.state);
  throw new Error(`${cacheName} is not whole. Workers: ${states}. Caches: ${await caches.keys()}`);
}"""
_UNSEEN = """async ([lines, number]) => {
  const [drawing, replies] = [engine.onmessage, []];
  for (const line of lines) {
    engine.postMessage({ request: { line, number: number++ } });
    const { data } = await new Promise((resolve) => { engine.onmessage = resolve; });
    const { events, error, page, news } = JSON.parse(data.answer);
    replies.push(JSON.stringify({ events, error, page, news }));
  }
  engine.onmessage = drawing;
  return replies;
}"""
_SHARE_IMAGE = """async ([source, target]) => {
  const open = (id) => caches.open(`realm:${id}:python`);
  const [from, to] = [await open(source), await open(target)];
  for (const key of await from.keys()) await to.put(key, await from.match(key));
}"""


def publish(folder, *packs, game_id=None):
    checked = checked_packs([str(pack) for pack in packs])
    write_site(folder, site_files(checked, game_id or checked.id))
    return folder


class StaticHost:
    """Serves a folder on loopback. Like many hosts, it lets browsers keep any file for a while."""

    def __init__(self, folder):
        self.folder, self.down, self.missing, self.asked = Path(folder), False, (), []
        self.types = {}
        # Names of files whose next download stops halfway.
        self.cut = set()
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                if host.down:
                    return
                path = unquote(urlsplit(self.path).path)
                host.asked.append(path)
                file = host.folder / (path + "index.html" * path.endswith("/")).lstrip("/")
                if not file.is_file() or file.name in host.missing or "/_" in path:
                    self.send_error(404)
                    return
                self.send_response(200)
                # It knows only the oldest types: not that of WebAssembly, for one.
                known = file.suffix in (".html", ".css", ".js", ".svg", ".png", ".txt")
                usual = mimetypes.guess_type(file)[0] if known else "x/y"
                self.send_header("Content-Type", host.types.get(file.suffix, usual))
                self.send_header("Cache-Control", "max-age=600")
                self.end_headers()
                data = file.read_bytes()
                if file.name in host.cut:
                    host.cut.remove(file.name)
                    data = data[: len(data) // 2]
                self.wfile.write(data)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        # A page that is closed in mid-download is no fault.
        self._server.handle_error = lambda *_: None
        self.address = f"http://127.0.0.1:{self._server.server_port}/"
        Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class SiteTab(Tab):
    """`script` runs before the page's own. Unless `playing` is false, it waits for the game."""

    def __init__(self, context, address, script="", playing=True):
        self.page, self.faults, self.requests = context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.add_init_script(_WATCH + script)
        self.page.goto(address)
        self.reply = {"number": 0}
        if playing:
            self.started()

    def started(self):
        """Wait for the first reply of a new engine, which numbers them afresh."""
        halted = "main [data-notice]:not([data-notice=slow])"
        self.page.wait_for_selector(f".header, {halted}", timeout=180_000)
        assert self.page.query_selector(".header"), self.text()
        self.reply = {"number": 0}
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.started()

    def settings(self):
        return json.loads(self.page.text_content("#realm-site"))

    def button(self, name):
        """The one on top, if a dialog is open."""
        dialogs = self.page.locator("dialog[open]")
        within = dialogs.last if dialogs.count() else self.page
        return within.get_by_role("button", name=name, exact=True).first

    def notice(self, cause):
        """The text of a notice, once it is on show."""
        return self.page.inner_text(f"[data-notice={cause}]", timeout=60_000)

    def stored(self):
        """Each save in IndexedDB, by name, as the game that it holds."""
        found = self.page.evaluate(_STORED, self.settings()["id"])
        return {Path(name).stem: decode(text.encode(), Path(name)) for name, text in found.items()}

    def download(self, name):
        """From the open list of saves."""
        with self.page.expect_download() as caught:
            self.page.locator(f"[data-save='{name}']").get_by_text("Download").click()
        assert caught.value.suggested_filename == f"{name}.json"
        return Path(caught.value.path()).read_bytes()

    def pick(self, name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        self.page.set_input_files("input[type=file]", file)

    def kept_for_offline(self):
        self.page.evaluate(_OFFLINE, self.settings())

    def share_image(self, game_id):
        """Give another game this one's image of Python, to spare it the slow first start."""
        self.page.evaluate(_SHARE_IMAGE, [self.settings()["id"], game_id])

    def unseen(self, lines):
        """The replies to lines sent straight to the engine, and neither drawn nor stored."""
        return list(map(json.loads, self.page.evaluate(_UNSEEN, [lines, self.reply["number"]])))

    def kill_worker(self):
        self.page.evaluate("engine.terminate()")

    def kill(self):
        """End the page's process, so that no handler of its own can run."""
        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://crash")
        self.page.close()


def play(tab, session, *lines):
    """Make these moves in the page and in `session`, which stands where the page does."""
    for line in lines:
        if tab.click(line)["mode"] == "confirm":
            tab.click("yes")
        assert tab.reply["error"] is None
        session.play(line)
