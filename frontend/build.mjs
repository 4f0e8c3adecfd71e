// Builds the front end into the folder named, or else into the Python package.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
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

for (const folder of ["icons", "fonts"])
  await rm(join(out, folder), { recursive: true, force: true });
await mkdir(join(out, "icons"), { recursive: true });

const shards = Array.from({ length: SHARDS }, () => ({}));
for (const name of Object.keys({ ...icons, ...aliases }))
  shards[shardOf(name)][name] = outline(name);
for (const [number, shard] of shards.entries()) {
  await writeFile(join(out, "icons", `${number}.json`), JSON.stringify(shard));
}

const defaults = Object.values(require("./src/icons/defaults.json")).flatMap(Object.values);
await build({
  absWorkingDir: here,
  entryPoints: { app: "src/main.tsx" },
  outdir: out,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".woff2": "file", ".woff": "empty" },
  assetNames: "fonts/[name]",
  define: {
    BUNDLED_ICONS: JSON.stringify(Object.fromEntries(defaults.map((n) => [n, outline(n)]))),
  },
});

await copyFile(join(here, "src/index.html"), join(out, "index.html"));
await writeFile(
  join(out, "favicon.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512"><path fill="#c8922f" d="${outline("castle")}"/></svg>`,
);

const shipped = [
  "preact",
  "roughjs",
  "@panzoom/panzoom",
  "@fontsource/alegreya",
  "@fontsource/im-fell-english",
  "@fontsource/im-fell-english-sc",
];
const licences = shipped.map(async (name) => {
  const file = name === "@panzoom/panzoom" ? "MIT-License.txt" : "LICENSE";
  return `${name}\n\n${await readFile(join(here, "node_modules", name, file), "utf8")}`;
});
await writeFile(join(out, "licences.txt"), (await Promise.all(licences)).join("\n\n"));
