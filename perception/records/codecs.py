"""Works out from a dataclass's annotations how its values are stored and read back."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

import numpy as np

from calibration.arrays import Array

Record = dict[str, Any]
Convert = Callable[[Any], Any]

# Decimals by a key's unit. The first that fits counts.
DIGITS = {"_per_m": 6, "_rad": 4, "_px": 1} | dict.fromkeys(
    ("_m", "_mps", "_mps2", "_s", "_ms", "_deg", "_dps"), 2
)
UNITLESS_DIGITS = 3
_JSON_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string"}


@dataclass(frozen=True)
class Storage:
    """How a field departs from the usual. A field gives these as its `metadata`."""

    key: str = ""  # by default its name, without a trailing underscore
    digits: int | None = None  # by default, by its unit
    columns: tuple[str, ...] = ()  # of a tuple's items in a table; by default KEY_0, KEY_1...
    convert: tuple[Convert, Convert] | None = None  # to the stored unit, and back
    is_stored: bool = True


Declaration = Mapping[type, Mapping[str, Storage]]  # by class and field, in the order of the keys


@dataclass(frozen=True)
class Codec:
    """For one type. Its functions are never given None."""

    write: Convert
    read: Convert
    json_schema: Record | None  # None for what Foxglove's reader of schemas refuses
    parts: Mapping[Any, Codec] = field(default_factory=dict)  # a table gives each a column
    columns: tuple[str, ...] = ()

    def cells(self, name: str = "", path: tuple[Any, ...] = ()) -> Iterator[tuple[str, Any]]:
        """Each column's name, with the keys that lead to its value in a record."""
        if not self.parts:
            yield name, path
        names = self.columns or [f"{name}_{key}".lstrip("_") for key in self.parts]
        for column, (key, part) in zip(names, self.parts.items(), strict=True):
            yield from part.cells(column, (*path, key))


def as_text(text: str) -> str:
    """A file's name may hold bytes that are not text, which JSON cannot."""
    return str(text) if text.isascii() else os.fsencode(text).decode(errors="replace")


def rounder(digits: int) -> Callable[[float], float]:
    """As `round`, which goes through text and would take half the time of writing a line."""
    scale = 10.0**digits

    def rounded(value: float) -> float:
        steps, rest = divmod(float(value) * scale + 0.5, 1.0)
        # Ties, and the sign of a zero, are left to `round`.
        return steps / scale if rest and steps else round(float(value), digits)

    return rounded


def record_codec(kind: type, declaration: Declaration, build: Convert | None = None) -> Codec:
    """Declared fields come first, then the rest in their own order.

    Reading gives an instance, or whatever `build` makes of a dictionary of the stored fields.
    """
    declared, hints = declaration.get(kind, {}), get_type_hints(kind)
    by_name = {each.name: each for each in fields(kind)}
    writers, readers, parts = [], [], {}
    for name in dict.fromkeys([*declared, *by_name]):
        storage = declared.get(name) or Storage(**by_name[name].metadata)
        if not storage.is_stored:
            continue
        key, (hint, may_be_none) = storage.key or name.rstrip("_"), _without_none(hints[name])
        digits = _digits_for(key) if storage.digits is None else storage.digits
        parts[key] = codec = _codec(hint, digits, declaration, storage.columns)
        write, read = codec.write, codec.read
        if storage.convert:
            write, read = _chained(storage.convert[0], write), _chained(read, storage.convert[1])
        writers.append((key, attrgetter(name), write))
        unknown = _none if may_be_none else _in_absence(by_name[name], name in declared)
        readers.append((name, key, read, unknown))

    def write_record(value: Any) -> Record:
        return {
            key: None if (part := get(value)) is None else write(part)
            for key, get, write in writers
        }

    def read_record(record: Record) -> Any:
        if not isinstance(record, dict):
            raise TypeError(f"{kind.__name__} is not a record")
        values = {
            name: unknown() if (part := record.get(key)) is None else read(part)
            for name, key, read, unknown in readers
        }
        return build(values) if build else kind(**values)

    properties = {key: each.json_schema for key, each in parts.items() if each.json_schema}
    return Codec(write_record, read_record, {"type": "object", "properties": properties}, parts)


def _codec(
    hint: Any, digits: int, declaration: Declaration, columns: tuple[str, ...] = ()
) -> Codec:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        hint = type(arguments[0])
    if hint in _JSON_TYPES:
        writers: dict[type, Convert] = {float: rounder(digits), str: as_text}
        return Codec(writers.get(hint, hint), hint, {"type": _JSON_TYPES[hint]})
    if hint == Array:
        return Codec(lambda x: x.round(digits).tolist(), lambda x: np.array(x, float), None)
    if isinstance(hint, type) and is_dataclass(hint):
        return record_codec(hint, declaration)
    if origin is tuple and len(set(arguments) - {...}) == 1:
        length = None if ... in arguments else len(arguments)
        return _tuple_codec(_codec(arguments[0], digits, declaration), length, columns)
    if origin is Mapping and arguments[0] is str:
        item = _codec(arguments[1], digits, declaration)
        return Codec(_each_value(item.write), _each_value(item.read), None)
    raise TypeError(f"{hint} cannot be stored; give the field the metadata is_stored=False")


def _tuple_codec(item: Codec, length: int | None, columns: tuple[str, ...]) -> Codec:
    write = item.write

    def read(items: list[Any]) -> tuple[Any, ...]:
        if not isinstance(items, list) or length not in (None, len(items)):
            raise TypeError(f"{items} is not the list that was expected")
        return tuple(map(item.read, items))

    is_flat = item.json_schema and item.json_schema["type"] != "array"
    json_schema = {"type": "array", "items": item.json_schema} if is_flat else None
    parts = dict.fromkeys(range(length or 0), item)
    return Codec(lambda items: [*map(write, items)], read, json_schema, parts, columns)


def _in_absence(of: Field[Any], is_required: bool) -> Callable[[], Any]:
    """What a field that admits no None reads as, where a file is older than its key."""

    def refuse() -> None:
        raise KeyError(of.name)

    if of.default is not MISSING:
        return lambda: of.default
    if of.default_factory is not MISSING:
        return of.default_factory
    return refuse if is_required else _none


def _without_none(hint: Any) -> tuple[Any, bool]:
    if get_origin(hint) in (Union, UnionType):
        others = [each for each in get_args(hint) if each is not NoneType]
        if len(others) == 1:
            return others[0], True
    return hint, False


def _digits_for(key: str) -> int:
    return next((count for unit, count in DIGITS.items() if key.endswith(unit)), UNITLESS_DIGITS)


def _chained(first: Convert, second: Convert) -> Convert:
    return lambda value: second(first(value))


def _each_value(convert: Convert) -> Convert:
    return lambda items: {key: convert(value) for key, value in items.items()}


def _none() -> None:
    return None
