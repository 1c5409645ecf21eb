"""What a client written against one OpenAPI schema would miss in another."""

from collections import defaultdict

from tests.support.openapi import is_open_enum

_LOWER_BOUNDS = ("minimum", "minLength", "minItems")
_UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaking_changes(released, current):
    return sorted(set(_Comparison(released, current).changes()))


def _resolve(node, document):
    """The schema that a node stands for, through references and one-member `allOf`s."""
    if "$ref" in node:
        return _resolve(document["components"]["schemas"][node["$ref"].split("/")[-1]], document)
    if len(node.get("allOf", ())) == 1:
        return _merged(node, node["allOf"][0], document)
    return node


def _merged(node, member, document):
    rest = {key: value for key, value in node.items() if key not in ("allOf", "anyOf")}
    merged = _resolve(member, document) | rest
    if "enum" in merged and merged.get("nullable"):
        merged["enum"] = [*merged["enum"], None]
    return merged


def _resolve_answer(node, document):
    """The one exception: an answer's enum may be open, so long as it still lists its values."""
    node = _resolve(node, document)
    return _merged(node, node["anyOf"][0], document) if is_open_enum(node) else node


def _alternatives(schema):
    members = [*schema.get("oneOf", ()), *schema.get("anyOf", ())]
    return {member["$ref"].split("/")[-1]: member for member in members if "$ref" in member}


def _request(operation):
    """The parameters and the body as one object, so that the same rules hold for both."""
    places = defaultdict(lambda: {"properties": {}, "required": []})
    for place in ("path", "query", "header"):
        for parameter in operation.get("parameters", ()):
            if parameter["in"] == place:
                places[place]["properties"][parameter["name"]] = parameter["schema"]
                places[place]["required"] += [parameter["name"]] * parameter.get("required", False)
    required = [place for place, fields in places.items() if fields["required"]]
    if body := operation.get("requestBody"):
        places["body"] = body["content"]["application/json"]["schema"]
        required += ["body"] * body.get("required", False)
    return {"properties": places, "required": required}


def _needs_token(operation):
    return {} not in operation.get("security", [{}])


class _Comparison:
    def __init__(self, released, current):
        self.released, self.current = released, current

    def changes(self):
        # Generated clients name their classes after these.
        for name in self.released["components"]["schemas"]:
            if name not in self.current["components"]["schemas"]:
                yield f"the component {name} is gone"
        for path, item in self.released["paths"].items():
            for method, old in item.items():
                name = f"{method.upper()} {path}"
                if new := self.current["paths"].get(path, {}).get(method):
                    yield from self._operation(name, old, new)
                else:
                    yield f"{name} is gone"

    def _operation(self, name, old, new):
        if old["operationId"] != new["operationId"]:
            yield f"{name} has a new operationId"
        if _needs_token(new) and not _needs_token(old):
            yield f"{name} now needs a token"
        yield from self._schema(f"{name} request", _request(old), _request(new), sent=True)
        for status, answer in old["responses"].items():
            if (now := new["responses"].get(status)) is None:
                yield f"{name} {status} is gone"
                continue
            for group in ("content", "headers"):
                for key, holder in answer.get(group, {}).items():
                    where = f"{name} {status}" + f" {key}" * (group == "headers")
                    if kept := now.get(group, {}).get(key):
                        yield from self._schema(where, holder["schema"], kept["schema"], sent=False)
                    else:
                        yield f"{name} {status} {key} is gone"

    def _schema(self, where, old, new, sent):
        resolve = _resolve if sent else _resolve_answer
        old, new = resolve(old, self.released), resolve(new, self.current)
        if old.get("type") not in (None, new.get("type")):
            yield f"{where} has a new type"
        if "enum" in new:
            gone = [value for value in old.get("enum", ()) if value not in new["enum"]]
            yield from (f"{where}: the value {value} is gone" for value in gone)
        yield from (_narrowed if sent else _weakened)(where, old, new)
        for field, schema in old.get("properties", {}).items():
            if field in new.get("properties", {}):
                yield from self._schema(f"{where}.{field}", schema, new["properties"][field], sent)
            else:
                yield f"{where}.{field} is gone"
        for name, member in _alternatives(old).items():
            if name in _alternatives(new):
                yield from self._schema(f"{where}<{name}>", member, member, sent)
            else:
                yield f"{where}<{name}> is gone"
        for members in ("items", "additionalProperties", "x-data"):
            if isinstance(old.get(members), dict):
                yield from self._schema(f"{where}[]", old[members], new.get(members) or {}, sent)


def _narrowed(where, old, new):
    for field in set(new.get("required", ())) - set(old.get("required", ())):
        yield f"{where}.{field} is now required"
    if (
        (old.get("nullable") and not new.get("nullable"))
        or ("enum" in new and "enum" not in old)
        or any(key not in old or new[key] > old[key] for key in _LOWER_BOUNDS if key in new)
        or any(key not in old or new[key] < old[key] for key in _UPPER_BOUNDS if key in new)
    ):
        yield f"{where} takes fewer values"


def _weakened(where, old, new):
    for field in set(old.get("required", ())) - set(new.get("required", ())):
        if field in new.get("properties", {}):
            yield f"{where}.{field} may now be absent"
    if new.get("nullable") and not old.get("nullable"):
        yield f"{where} may now be null"
    if "enum" in old and "enum" not in new:
        yield f"{where} no longer lists its values"
