"""The building blocks of spec models: text that remembers its place, and passages of prose."""

from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import CoreSchema, PydanticCustomError, core_schema
from typing_extensions import TypeAliasType

from worksheets.problems import Place, suggest

NOWHERE = Place("")
QUOTE_HINT = 'Put the whole text in straight double quotes: "like this".'
_PLACE_KEY = "\0place"
T = TypeVar("T")


def invalid(message: str, hint: str) -> PydanticCustomError:
    """An error for a validator to raise."""
    return PydanticCustomError("invalid", "{message}", {"message": message, "hint": hint})


class Text(str):
    """A scalar exactly as typed, with where it was typed."""

    place: Place = NOWHERE

    @classmethod
    def at(cls, value: str, place: Place) -> Self:
        text = cls(value)
        text.place = place
        return text

    @classmethod
    def _validate(cls, value: object) -> "Text":
        if not isinstance(value, Text):
            raise invalid(
                "this should be text, but its punctuation makes it a list or mapping", QUOTE_HINT
            )
        if not value:
            raise invalid(
                "this has no value", f"Type one after the colon. If it starts with #: {QUOTE_HINT}"
            )
        return value

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls._validate)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean"]}


class Mapping(dict[str, Any]):
    """A YAML mapping. Its keys are `Text` in folded case."""

    place: Place = NOWHERE
    inline: bool = False


class Listing(list[Any]):
    """A YAML list."""

    place: Place = NOWHERE


def _fold(value: object) -> object:
    return value.casefold() if isinstance(value, str) else value


def _fold_kind(value: object) -> object:
    if isinstance(value, Mapping) and isinstance(kind := value.get("kind"), Text):
        value["kind"] = Text.at(kind.casefold(), kind.place)
    return value


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


Choice = Annotated[T, BeforeValidator(_fold)]
ByKind = Annotated[T, Field(discriminator="kind"), BeforeValidator(_fold_kind)]


def one_or_more(item: Any) -> BeforeValidator:
    """Lets a list field take a single `item` without brackets."""
    return BeforeValidator(_listed, json_schema_input_type=item | list[item])


# Pydantic builds a named alias once, not for each of its many fields, which shortens start-up.
Texts = TypeAliasType("Texts", Annotated[list[Text], one_or_more(Text)])


def derived(default: Any, key: str) -> Any:
    """A field that the product fills in. No spec can hold its key."""
    return Field(default, validation_alias=f"\0{key}", repr=False)


class Spec(BaseModel):
    """A mapping in a spec. Unknown keys are reported to the `Problems` in the context."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    place: SkipJsonSchema[Any] = derived(NOWHERE, "place")

    @classmethod
    def from_text(cls, text: Text) -> dict[str, Any]:
        """The mapping that bare text stands for, in models that have such a short form."""
        example = f"{cls.keys()[0]}: ..."
        if text.casefold() == "drop":
            raise invalid(
                "there is nothing by this name to drop", "Check its spelling, or remove it."
            )
        raise invalid(
            "this should be keys with values", f"Indent `{example}` on the lines below it."
        )

    @classmethod
    def keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items() if field.repr]

    @model_validator(mode="before")
    @classmethod
    def _note_place(cls, data: object, info: ValidationInfo) -> object:
        if isinstance(data, Text):
            return {**cls.from_text(data), _PLACE_KEY: data.place}
        if not isinstance(data, Mapping):
            return data
        known = cls.keys()
        for key in (key for key in data if key not in known):
            hint = suggest(key, known)
            if data.inline and data[key] == "":
                hint = f"A comma inside {{...}} ends the value. {QUOTE_HINT}"
            elif "\xa0" in key:
                hint = "It has a no-break space in it. Retype the line's spaces."
            if info.context:
                info.context.add(getattr(key, "place", data.place), f"unknown key '{key}'", hint)
        return {**data, _PLACE_KEY: data.place}

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: CoreSchema, handler: Any) -> Any:
        described = handler(schema)
        handler.resolve_ref_schema(described)["additionalProperties"] = False
        return described


Trait = Literal[
    "plot", "map", "several_k", "voting", "labels", "scaled", "calculator", "many_examples",
    "regions", "new_points", "test_set", "ratings", "class_set", "support",
]  # fmt: skip
#: The traits that differ between the sheets of one lesson.
SHEET_TRAITS = frozenset({"class_set", "support"})
Traits = TypeAliasType("Traits", Annotated[list[Choice[Trait]], one_or_more(Trait)])


class Conditional(Spec):
    when: Traits = Field([], description="Print this only if the lesson has all of these traits.")
    unless: Traits = Field([], description="Leave this out if the lesson has any of these traits.")

    def applies(self, traits: frozenset[str]) -> bool:
        return traits.issuperset(self.when) and traits.isdisjoint(self.unless)


class Passage(Conditional):
    text: Text = Field(description="The words, with {placeholders} for computed facts.")
    style: Choice[Literal["paragraph", "bullet", "step", "code"]] = Field(
        "paragraph", description="How it is set. Bullets and steps in a row make one list."
    )

    @classmethod
    def from_text(cls, text: Text) -> dict[str, Any]:
        return {"text": text}


def _passages(value: object) -> object:
    entries = value if isinstance(value, list) else [value]
    if any(
        isinstance(each, Mapping) and each.keys().isdisjoint(Passage.keys()) for each in entries
    ):
        raise invalid("a colon or brace makes YAML read this text as keys", QUOTE_HINT)
    return entries


Prose = TypeAliasType(
    "Prose",
    Annotated[
        list[Passage],
        BeforeValidator(_passages, json_schema_input_type=Text | Passage | list[Text | Passage]),
    ],
)
