"""The JSON Schema of a spec, made from the models that check one."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from worksheets.project.model import ProjectSpec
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
    if kind := model.get("properties", {}).get("kind"):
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


def _either(key: str, *models: Schema) -> Schema:
    """A top-level key, as a paper lesson or a project has it."""
    first, *rest = (model["properties"][key] for model in models if key in model["properties"])
    if all(other == first for other in rest):
        return dict(first)
    return {"description": first["description"], "anyOf": [first, *rest]}


def spec_schema() -> Schema:
    """The schema. It checks keys and shapes; `worksheets check` finds everything else.

    >>> spec_schema()["properties"]["minutes"]["description"]
    "The lesson's length."
    """
    references, schema = models_json_schema(
        [(LessonSpec, "validation"), (ProjectSpec, "validation")], schema_generator=_Generator
    )
    models, seen = schema["$defs"], set[str]()
    for model in models.values():
        _describe_kinds(model)
    for reference in references.values():
        _allow_inheriting(reference, models, seen)
    lesson, project = references.values()
    both = (models[LessonSpec.__name__], models[ProjectSpec.__name__])
    keys = dict.fromkeys(key for model in both for key in model["properties"])
    return {
        "$schema": _Generator.schema_dialect,
        "title": "worksheets spec",
        "description": "A nearest-neighbor lesson on paper, or with `kind: project` on a computer.",
        "type": "object",
        "properties": {key: _either(key, *both) for key in keys},
        "additionalProperties": False,
        "required": ["format", "id"],
        # A spec that extends another may be of either kind without saying so.
        "if": {"required": ["kind"]},
        "then": project,
        "else": {"if": {"required": ["extends"]}, "else": {**lesson, "required": ["title"]}},
        **schema,
    }


def schema_text() -> str:
    return json.dumps(spec_schema(), indent=2) + "\n"
