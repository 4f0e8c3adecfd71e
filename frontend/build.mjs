// Builds the front end into the folder named, or else into the Python package.
import { copyFile, mkdir, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { frontEndLicences, runtimeLicences } from "./licences.mjs";
import { SHARDS, shardOf } from "./src/icons/shard.js";

const here = fileURLToPath(new URL(".", import.meta.url));
const require = createRequire(import.meta.url);
const out = resolve(process.argv[2] ?? join(here, "../realm/web/static"));

const { icons, aliases = {} } = require("@iconify-json/game-icons/icons.json");
function outline(name) {
  const icon = icons[name] ?? icons[aliases[name]?.parent];
  if (!icon) throw new Error(`There is no icon called ${name}.`);
  // Each path starts from the origin, as it would by itself.
  return [...icon.body.matchAll(/ d="([^"]+)"/g)].map((match) => `M0 0${match[1]}`).join("");
}

for (const folder of ["icons", "fonts", "published"])
  await rm(join(out, folder), { recursive: true, force: true });
await mkdir(join(out, "icons"), { recursive: true });

const shards = Array.from({ length: SHARDS }, () => ({}));
for (const name of Object.keys({ ...icons, ...aliases }))
  shards[shardOf(name)][name] = outline(name);
for (const [number, shard] of shards.entries()) {
  await writeFile(join(out, "icons", `${number}.json`), JSON.stringify(shard));
}

const defaults = Object.values(require("./src/icons/defaults.json")).flatMap(Object.values);
const bundled = JSON.stringify(Object.fromEntries(defaults.map((n) => [n, outline(n)])));
const bundle = (entry, outfile, format) =>
  build({
    absWorkingDir: here,
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    format,
    target: "es2022",
    loader: { ".woff2": "file", ".woff": "empty" },
    assetNames: "fonts/[name]",
    define: { BUNDLED_ICONS: bundled },
  });

await bundle("src/main.tsx", join(out, "app.js"), "esm");
await copyFile(join(here, "src/index.html"), join(out, "index.html"));
await writeFile(
  join(out, "favicon.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path fill="#c8922f" d="${outline("castle")}"/></svg>`,
);

await writeFile(join(out, "licences.txt"), await frontEndLicences());

// The parts from which `realm publish` makes a site.
const site = join(out, "published");
// A plain script, since a module would not even run to say that a file:// address cannot work.
await bundle("src/published/main.tsx", join(site, "app/app.js"), "iife");
await bundle("src/published/worker.ts", join(site, "python/worker.js"), "esm");
await bundle("src/published/offline.ts", join(site, "offline.js"), "iife");
await copyFile(join(here, "src/published/index.html"), join(site, "index.html"));
await writeFile(join(site, "licences.txt"), await runtimeLicences());
const runtime = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
for (const name of [...runtime, "pyodide.mjs", "pyodide.asm.mjs"]) {
  // Many hosts know no type for .mjs, and a browser runs no module without one.
  const copy = join(site, "python", name.replace(".mjs", ".js"));
  await copyFile(join(here, "node_modules/pyodide", name), copy);
}
