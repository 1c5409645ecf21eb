// Bundles the client into static/frontend/, with content-hashed and precompressed files.
// assets.json tells the Django view which names this build produced.
import { copyFile, mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { cataloguesPlugin, readCatalogues } from "./src/i18n/catalogues.mjs";

const OUT = "static/frontend";
const ENTRY = "src/main.tsx";
const WORKER = "src/inbox/service-worker.js";
const COMPRESSIBLE = /\.(js|json|css|svg)$/;
const LICENSED = [
  "preact",
  "@preact/signals",
  "uqr",
  "intl-messageformat",
  "@formatjs/icu-messageformat-parser",
  "@formatjs/fast-memoize",
  "openapi-fetch",
  "eventsource-parser",
  "@noble/hashes",
  "@fontsource/fraunces",
  "@fontsource-variable/figtree",
];

async function writeAtomically(name, contents) {
  const path = join(OUT, name);
  await writeFile(`${path}.part`, contents);
  await rename(`${path}.part`, path);
}

function describe({ outputs }) {
  const [script, entry] = Object.entries(outputs).find(([, file]) => file.entryPoint === ENTRY);
  const icons = Object.entries(outputs).flatMap(([path, { inputs }]) =>
    Object.keys(inputs)
      .filter((input) => input.startsWith("icons/") && !path.endsWith(".js"))
      .map((input) => [basename(input), basename(path)]),
  );
  return {
    script: basename(script),
    worker: basename(Object.keys(outputs).find((path) => outputs[path].entryPoint === WORKER)),
    style: basename(entry.cssBundle),
    preload: entry.imports
      .filter(({ kind }) => kind === "import-statement")
      .map(({ path }) => basename(path)),
    icons: Object.fromEntries(icons),
    noScript: Object.fromEntries(
      Object.entries(readCatalogues()).map(([tag, messages]) => [tag, messages["common.noScript"]]),
    ),
  };
}

// assets.json comes after the files that it names, so an interrupted build leaves no gap.
async function publish({ outputFiles, metafile }) {
  const files = new Map();
  for (const { path, contents } of outputFiles) {
    const name = basename(path);
    files.set(name, contents);
    if (COMPRESSIBLE.test(name)) {
      files.set(`${name}.gz`, gzipSync(contents, { level: 9 }));
      files.set(`${name}.br`, brotliCompressSync(contents));
    }
  }
  files.set("assets.json", JSON.stringify(describe(metafile), null, 2));

  await mkdir(OUT, { recursive: true });
  for (const [name, contents] of files) await writeAtomically(name, contents);
  for (const name of await readdir(OUT)) {
    if (!files.has(name)) await rm(join(OUT, name), { force: true });
  }
  for (const library of LICENSED) {
    const licence = `LICENSE-${basename(library)}.txt`;
    const folder = join("node_modules", library);
    const source = (await readdir(folder)).find((name) => name.startsWith("LICENSE"));
    await copyFile(join(folder, source), join(OUT, licence));
  }
}

const result = await esbuild.build({
  entryPoints: [ENTRY, WORKER, "icons/*"],
  outdir: OUT,
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "copy", ".png": "copy" },
  plugins: [cataloguesPlugin],
  // The catalogues come parsed.
  alias: {
    "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/no-parser.js",
  },
  bundle: true,
  splitting: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome123", "firefox121", "safari17.5"],
  minify: true,
  metafile: true,
  write: false,
  logLevel: "warning",
});
await publish(result);
