"""Prints the payloads as TypeScript types, for .ci/lint-js."""

import json
from collections.abc import Mapping, Sequence
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NewType,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from pydantic import BaseModel

from analyzer.recording.changes import Change
from dashboard import payloads
from dashboard.pages import game, practice_game, puzzle_sets, recorder, upload

_PLAIN = {
    str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null",
    object: "unknown",
}  # fmt: skip


class Declarations:
    def __init__(self) -> None:
        self.records: dict[str, Any] = {}
        self.lines: list[str] = []

    def type_of(self, hint: Any) -> str:
        """The TypeScript for a type hint. Each record that it mentions is declared as well."""
        origin, parts = get_origin(hint), get_args(hint)
        if origin in (Annotated, NotRequired):
            return self.type_of(next(filter(_is_record, parts), parts[0]))
        if origin in (Union, UnionType):
            options = [self.type_of(part) for part in parts]
            records = [name for name in options if name in self.records or "Partial<" in name]
            # A script tells such records apart by trying their fields.
            return f"Partial<{' & '.join(records)}>" if records[1:] else " | ".join(options)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts)) if isinstance(parts[0], str) else "number"
        if origin is tuple and ... not in parts:
            return f"[{', '.join(map(self.type_of, parts))}]"
        if origin in (list, tuple, Sequence):
            return f"Array<{self.type_of(parts[0])}>"
        if origin in (dict, Mapping):
            return f"Record<{', '.join(map(self.type_of, parts))}>"
        if isinstance(hint, NewType):
            return self.type_of(hint.__supertype__)
        if isinstance(hint, type) and issubclass(hint, Enum):
            return " | ".join(json.dumps(member.value) for member in hint)
        return self._declared(hint) if _is_record(hint) else _PLAIN[hint]

    def _declared(self, record: Any) -> str:
        name: str = record.__name__
        if name not in self.records:
            self.records[name] = record
            fields = [
                f"  {field}{'' if is_required else '?'}: {self.type_of(hint)};"
                for field, hint, is_required in _fields(record)
            ]
            self.lines += [f"export type {name} = {{", *fields, "};"]
        if self.records[name] is not record:
            raise TypeError(f"two payloads are called {name}")
        return name


def _is_record(hint: Any) -> bool:
    return is_typeddict(hint) or (isinstance(hint, type) and issubclass(hint, BaseModel))


def _fields(record: Any) -> list[tuple[str, Any, bool]]:
    if is_typeddict(record):
        hints = get_type_hints(record, include_extras=True)
        return [(name, hint, name in record.__required_keys__) for name, hint in hints.items()]
    return [(name, f.annotation, f.is_required()) for name, f in record.model_fields.items()]


def main() -> None:
    declarations = Declarations()
    sent_by_scripts = (Change, recorder.Revision, upload.Offer)
    for record in (*filter(is_typeddict, vars(payloads).values()), *sent_by_scripts):
        declarations.type_of(record)
    questions = [
        f'  "{question.name}": {{ asked: {declarations.type_of(question.model)}, '
        f"answer: {declarations.type_of(get_type_hints(question.reply)['return'])} }};"
        for page in (game, practice_game, puzzle_sets)
        for question in page.SCREEN.questions
    ]
    print(*declarations.lines, "export type Questions = {", *questions, "};", sep="\n")


if __name__ == "__main__":
    main()
