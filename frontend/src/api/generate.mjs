// Writes schema.d.ts from docs/openapi.yaml.
//
// The schema leaves room for values and event types that a later server may add, and TypeScript
// would read each such enum as `string`. This client ships with its server, so that room is taken
// out. A new value then fails the type check until it has its messages.
import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";

/** Of a choice between a named schema and anything else, keep the named one. */
function close(_key, schema) {
  const known = schema?.anyOf?.filter(({ $ref }) => $ref && !$ref.endsWith("/UnknownEvent"));
  if (known?.length !== 1) return schema;
  return { anyOf: known, nullable: schema.nullable, description: schema.description };
}

const schema = parse(readFileSync("../docs/openapi.yaml", "utf8"), close);
// Old events lack later rule options, but views and presets, which the client reads, have them all.
const { Rules } = schema.components.schemas;
Rules.required = Object.keys(Rules.properties);
writeFileSync("src/api/schema.d.ts", astToString(await openapiTS(schema)));
