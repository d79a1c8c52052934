"""Checks a parsed file against its type. msgspec would too, but could not say what would be right."""

import difflib
import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import msgspec
from msgspec import inspect

from engine.errors import BadData, DataPath
from engine.offers import Range

_CHARACTERS = re.compile(r"\\A\[([^^].*)\]\{(\d+),(\d+)\}\\Z")


def check(table: dict[str, Any], data_type: type[msgspec.Struct]) -> None:
    """Raises `BadData` at the first key or value that does not fit. It leaves the whole to `convert`."""
    shape = inspect.type_info(data_type)
    assert isinstance(shape, inspect.StructType)
    _fields(table, shape, ())


def convert(value: object, kind: type[msgspec.Struct], at: DataPath = ()) -> msgspec.Struct:
    """Builds a value, which runs the checks in its `__post_init__`."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause = error.__cause__ or error
        mistake = cause if isinstance(cause, BadData) else BadData("rule", rule=str(cause))
        mistake.at = (*at, *mistake.at)
        raise mistake from None


def _check(value: object, shape: inspect.Type, at: DataPath) -> None:
    match shape:
        case inspect.Metadata():
            _check(value, shape.type, at)
        case inspect.UnionType():
            # TOML cannot write None.
            written = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
            if len(written) == 1:
                _check(value, written[0], at)
        case inspect.StructType():
            if not isinstance(value, dict):
                raise BadData("table_wanted", at, found=value, keys=tuple(_keys(shape)))
            _fields(value, shape, at)
            # A rule that spans the game's numbers is best placed by comparing the whole with the shipped.
            if len(at) > 1:
                convert(value, shape.cls, at)
        case inspect.VarTupleType():
            items = _list(value, shape.min_length or 0, shape.max_length, at)
            _items(items, [shape.item_type] * len(items), at)
        case inspect.TupleType():
            _items(_list(value, len(shape.item_types), len(shape.item_types), at), shape.item_types, at)
        case inspect.LiteralType():
            one_of(value, [each for each in shape.values if each is not None], at)
        case inspect.BoolType():
            one_of(value, (True, False), at)
        case inspect.IntType():
            _number(value, shape, at)
        case inspect.StrType():
            _text(value, shape, at)


def _keys(shape: inspect.StructType) -> list[str]:
    return [field.encode_name for field in shape.fields]


def _fields(table: dict[str, Any], shape: inspect.StructType, at: DataPath) -> None:
    known = _keys(shape)
    for key in table:
        if key not in known:
            if nearest := _nearest(key, [each for each in known if each not in table]) or _nearest(
                key, known
            ):
                raise BadData("misspelt_key", (*at, key), nearest=nearest)
            raise BadData("unknown_key", (*at, key), keys=tuple(known))
    for field in shape.fields:
        if field.encode_name in table:
            _check(table[field.encode_name], field.type, (*at, field.encode_name))
        elif field.required:
            raise BadData("missing_key", at, key=field.encode_name)


def _nearest(word: str, known: Iterable[str]) -> str | None:
    by_lower_case = {each.lower(): each for each in known}
    close = difflib.get_close_matches(word.lower(), by_lower_case, n=1, cutoff=0.7)
    return by_lower_case[close[0]] if close else None


def _list(value: object, fewest: int, most: int | None, at: DataPath) -> list[Any]:
    if not isinstance(value, list):
        raise BadData("list_wanted", at, found=value)
    if fewest == most != len(value):
        raise BadData("list_length", at, count=len(value), wanted=fewest)
    if len(value) < fewest:
        raise BadData("list_short", at, count=len(value), fewest=fewest)
    if most is not None and len(value) > most:
        raise BadData("list_long", at, count=len(value), most=most)
    return value


def _items(items: list[Any], item_shapes: Sequence[inspect.Type], at: DataPath) -> None:
    ids = set()
    for index, (item, shape) in enumerate(zip(items, item_shapes, strict=True)):
        _check(item, shape, (*at, index))
        if isinstance(item, dict) and "id" in item:
            if item["id"] in ids:
                raise BadData("id_taken", (*at, index, "id"), found=item["id"])
            ids.add(item["id"])


def one_of(value: object, allowed: Sequence[Any], at: DataPath) -> None:
    # The types are compared too, since 1 == True.
    if not any(type(value) is type(each) and value == each for each in allowed):
        choices = tuple(map(json.dumps, allowed))
        if isinstance(value, str) and (
            nearest := _nearest(value, (e for e in allowed if isinstance(e, str)))
        ):
            raise BadData("misspelt_choice", at, found=value, choices=choices, nearest=nearest)
        raise BadData("choice", at, found=value, choices=choices)


def _number(value: object, shape: inspect.IntType, at: DataPath) -> None:
    if shape.ge is None or shape.le is None:
        if type(value) is not int:
            raise BadData("number_wanted", at, found=value)
        return
    step = shape.multiple_of or 1
    if type(value) is not int or not shape.ge <= value <= shape.le or value % step:
        raise BadData("value", at, found=value, offered=Range(shape.ge, shape.le, step))


def _text(value: object, shape: inspect.StrType, at: DataPath) -> None:
    if not isinstance(value, str):
        raise BadData("text_wanted", at, found=value)
    if any(unicodedata.category(each) == "Cc" and each not in "\n\t" for each in value):
        raise BadData("control_character", at)
    if shape.max_length is not None and len(value) > shape.max_length:
        raise BadData("text_long", at, count=len(value), most=shape.max_length)
    if shape.min_length and not value:
        raise BadData("text_empty", at)
    if shape.pattern and not re.search(shape.pattern, value):
        if not (form := _CHARACTERS.fullmatch(shape.pattern)):
            raise BadData("pattern", at, found=value, pattern=shape.pattern)
        allowed = tuple(re.findall(r".-.|.", form[1]))
        raise BadData("characters", at, found=value, allowed=allowed, fewest=int(form[2]), most=int(form[3]))
