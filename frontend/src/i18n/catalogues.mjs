// Reads the catalogues at build time, so that the browser needs no parser of ICU messages.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

export const FOLDER = "src/i18n/messages";

/** A message as plain text, or as a syntax tree if it has placeholders. Throws on bad ICU. */
export function compile(message) {
  const tree = parse(message, { ignoreTag: true });
  const plain = tree.every(({ type }) => type === TYPE.literal);
  return plain ? tree.map(({ value }) => value).join("") : tree;
}

export function readCatalogue(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Error(`${path} is not JSON: ${error.message}`);
  }
}

/** Every catalogue, by its file's name, which is its language tag. */
export function readCatalogues() {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(
    names.sort().map((name) => [basename(name, ".json"), readCatalogue(join(FOLDER, name))]),
  );
}

function compileFile(path) {
  const entries = Object.entries(readCatalogue(path)).map(([id, message]) => {
    try {
      return [id, compile(message)];
    } catch (error) {
      throw new Error(`${path}: ${id} is not an ICU message (${error.message})`);
    }
  });
  return JSON.stringify(Object.fromEntries(entries));
}

/** The source of the module `virtual:languages`, which languages.d.ts describes. */
function listLanguages() {
  const catalogues = Object.entries(readCatalogues());
  const imports = catalogues.map(([tag], index) => `import url${index} from "./${tag}.json";`);
  const languages = catalogues.map(([tag, messages], index) => {
    const { "language.name": name, "common.offline": offline, "common.reload": reload } = messages;
    return `{ url: url${index}, ...${JSON.stringify({ tag, name, offline, reload })} }`;
  });
  return `${imports.join("\n")}\nexport default [${languages}];`;
}

/** An esbuild plugin that lists the languages, and writes each catalogue as a file of its own. */
export const cataloguesPlugin = {
  name: "catalogues",
  setup(build) {
    build.onResolve({ filter: /^virtual:languages$/ }, ({ path }) => ({
      path,
      namespace: "languages",
    }));
    build.onLoad({ filter: /./, namespace: "languages" }, () => ({
      contents: listLanguages(),
      resolveDir: FOLDER,
    }));
    build.onLoad({ filter: /\.json$/ }, ({ path }) =>
      dirname(path).endsWith(FOLDER) ? { contents: compileFile(path), loader: "file" } : null,
    );
  },
};
