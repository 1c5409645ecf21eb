// Runs src/**/*.test.ts with Node's test runner, which cannot read TypeScript by itself.
import { spawnSync } from "node:child_process";
import * as esbuild from "esbuild";

const { metafile } = await esbuild.build({
  entryPoints: ["src/**/*.test.ts"],
  outdir: "node_modules/.cache/tests",
  outExtension: { ".js": ".mjs" },
  // lib/storage.ts listens for other tabs as soon as it is imported.
  banner: { js: "globalThis.addEventListener = () => {};" },
  bundle: true,
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  metafile: true,
});
const flags = ["--enable-source-maps", "--test", "--test-reporter=spec"];
const files = Object.keys(metafile.outputs);
process.exit(spawnSync(process.execPath, [...flags, ...files], { stdio: "inherit" }).status ?? 1);
