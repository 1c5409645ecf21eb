// Holds every catalogue to the English one, writes the types of `t`, and finds unused messages.
import { writeFileSync } from "node:fs";
import { TYPE } from "@formatjs/icu-messageformat-parser";
import ts from "typescript";
import { compile, FOLDER, readCatalogues } from "./catalogues.mjs";

const TYPES_FILE = "src/i18n/messages.d.ts";
// The build reads these, not `t`.
const USED_BY_THE_BUILD = ["language.name", "common.noScript"];
const NUMERIC = [TYPE.plural, TYPE.number];

const faults = [];
const fault = (tag, text) => faults.push(`${FOLDER}/${tag}.json: ${text}`);

/** Every placeholder in a syntax tree, with those inside the branches of others. */
function placeholdersIn(tree) {
  return tree
    .filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound)
    .flatMap((node) => [
      node,
      ...Object.values(node.options ?? {}).flatMap(({ value }) => placeholdersIn(value)),
    ]);
}

function checkPluralForms(tag, id, { value, options, pluralType }) {
  const known = new Intl.PluralRules(tag, { type: pluralType }).resolvedOptions().pluralCategories;
  for (const form of Object.keys(options)) {
    if (!form.startsWith("=") && !known.includes(form)) {
      fault(tag, `${id}: {${value}} has the form "${form}", but ${tag} has ${known.join(", ")}`);
    }
  }
}

/** The placeholders of each message that parses. */
function parseAll(tag, messages) {
  const parsed = new Map();
  for (const [id, message] of Object.entries(messages)) {
    try {
      if (typeof message !== "string" || !message.trim()) throw new Error("it has no text");
      const compiled = compile(message);
      parsed.set(id, typeof compiled === "string" ? [] : placeholdersIn(compiled));
    } catch (error) {
      fault(tag, `${id} is not an ICU message (${error.message})`);
    }
  }
  return parsed;
}

const namesOf = (placeholders) => [...new Set(placeholders.map(({ value }) => value))].sort();

function compare(tag, messages, parsed) {
  for (const id of Object.keys(catalogues.en)) {
    if (!(id in messages)) fault(tag, `${id} is missing`);
  }
  for (const [id, placeholders] of parsed) {
    if (!(id in catalogues.en)) fault(tag, `${id} is not in en.json`);
    const [found, wanted] = [placeholders, trees.en.get(id) ?? placeholders].map(namesOf);
    if (String(found) !== String(wanted)) {
      fault(tag, `${id} has the placeholders [${found}], but English has [${wanted}]`);
    }
    for (const node of placeholders) if (node.type === TYPE.plural) checkPluralForms(tag, id, node);
  }
}

function isTag(tag) {
  try {
    return Intl.getCanonicalLocales(tag)[0] === tag;
  } catch {
    return false;
  }
}

/** A value must be a number if any language counts with it. */
function writeTypes() {
  const lines = [...trees.en.keys()].map((id) => {
    const uses = Object.values(trees).flatMap((parsed) => parsed.get(id));
    const fields = namesOf(uses).map((name) => {
      const kinds = uses.filter(({ value }) => value === name).map(({ type }) => type);
      if (kinds.some((kind) => NUMERIC.includes(kind))) return `${name}: number`;
      return `${name}: string | number${kinds.includes(TYPE.argument) ? "" : " | boolean"}`;
    });
    return `  "${id}": ${fields.length ? `{ ${fields.join("; ")} }` : "unknown"};\n`;
  });
  writeFileSync(TYPES_FILE, `export interface Messages {\n${lines.join("")}}\n`);
}

/** The ids that `t` can be given, going by the types of its first arguments outside tests. */
function usedIds() {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const sources = fileNames.filter((name) => !name.endsWith(".test.ts"));
  const program = ts.createProgram(sources, options);
  const checker = program.getTypeChecker();
  const used = new Set(USED_BY_THE_BUILD);
  function visit(node) {
    if (ts.isCallExpression(node) && node.expression.text === "t") {
      const type = checker.getTypeAtLocation(node.arguments[0]);
      for (const { value } of type.isUnion() ? type.types : [type]) used.add(value);
    }
    ts.forEachChild(node, visit);
  }
  for (const name of sources) visit(program.getSourceFile(name));
  return used;
}

const catalogues = readCatalogues();
const trees = Object.fromEntries(
  Object.entries(catalogues).map(([tag, messages]) => [tag, parseAll(tag, messages)]),
);
for (const [tag, messages] of Object.entries(catalogues)) {
  if (isTag(tag)) compare(tag, messages, trees[tag]);
  else fault(tag, "the file's name must be a language tag, such as fr, pt-BR or zh-Hans");
}
if (!faults.length) {
  writeTypes();
  const used = usedIds();
  for (const id of trees.en.keys()) if (!used.has(id)) fault("en", `${id} is not used`);
}
if (faults.length) {
  console.error(faults.join("\n"));
  process.exit(1);
}
