"""The JSON Schema of a spec, made from the models that check one."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from worksheets.spec.model import LessonSpec

Schema = dict[str, Any]
FILE_NAME = "worksheets.schema.json"
_DROP = {"const": "drop", "description": "Leave out what is inherited under this name."}


class _Generator(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def tagged_union_schema(self, schema: Any) -> Schema:
        # A variant may change a question without repeating its kind, so several kinds can fit.
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}


def _describe_kinds(model: Schema) -> None:
    if kind := model["properties"].get("kind"):
        kind.setdefault("description", model["description"])


def _allow_inheriting(node: Schema, models: dict[str, Schema], seen: set[str]) -> None:
    """Mappings merge with an inherited one, so any key may be absent or dropped. Lists do not."""
    if name := node.get("$ref", "").rpartition("/")[2]:
        if name not in seen:
            seen.add(name)
            _allow_inheriting(models[name], models, seen)
        return
    for choice in node.get("anyOf", ()):
        _allow_inheriting(choice, models, seen)
    node.pop("required", None)
    values = [*node.get("properties", {}).values(), node.get("additionalProperties")]
    for value in filter(None, values):
        _allow_inheriting(value, models, seen)
        if "string" not in value.get("type", ()) or "enum" in value:
            kept = {key: value.pop(key) for key in ("description", "default") if key in value}
            choices = value.pop("anyOf", None) or [dict(value)]
            value.clear()
            value.update(kept, anyOf=[*choices, _DROP])


def spec_schema() -> Schema:
    """The schema. It checks keys and shapes; `worksheets check` finds everything else.

    >>> spec_schema()["properties"]["minutes"]["description"]
    "The lesson's length."
    """
    schema = LessonSpec.model_json_schema(schema_generator=_Generator)
    models = schema["$defs"]
    for model in models.values():
        _describe_kinds(model)
    own = [key for key in schema["required"] if key != "nouns"]  # the template has nouns
    _allow_inheriting(schema, models, set())
    return {
        "$schema": _Generator.schema_dialect,
        **schema,
        "title": "worksheets lesson",
        "required": ["format", "id"],
        "if": {"not": {"required": ["extends"]}},
        "then": {"required": own},
    }


def schema_text() -> str:
    return json.dumps(spec_schema(), indent=2) + "\n"
