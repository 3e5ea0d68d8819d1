"""What a model needs to know of the functions and classes that fixtures and serializers name."""

from __future__ import annotations

import ast
import enum
import inspect
import re
import sys
import textwrap
import typing
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from types import FunctionType, MethodDescriptorType
from typing import Any

from . import project
from .names import Names
from .plan import Definition, Plan, SpecError
from .shapes import is_library
from .suite import Suite

_MAX_METHODS = 40
_MAX_CHARACTERS = 6000
_ORMS = ("sqlalchemy", "django", "peewee")
_FRAMEWORKS = ("pydantic", "enum", "flask_sqlalchemy", "sqlmodel", *_ORMS)
_METHODS = (
    *(FunctionType, MethodDescriptorType, staticmethod, classmethod, property, cached_property),
    type(cache(len)),
)
_FILLS_DATABASE = re.compile(
    r"\.sql\b|create table|insert into|\.add(_all)?\(.*\.commit\(", re.I | re.S
)


def main(plan: Plan, _request: object) -> dict[str, Any]:
    """Imports all that the plan names, and calls none of it."""
    names = Names(plan)
    try:
        for index in range(len(plan["blocks"])):
            Suite(plan).block(index)
        return {
            section: {name: _outline(name, one, names) for name, one in plan[section].items()}
            for section in ("fixtures", "serializers")
        }
    except SpecError as error:
        return {"problem": str(error)}


def _outline(name: str, definition: Definition, names: Names) -> str:
    schema = definition.get("schema")
    paths = list(schema.values()) if isinstance(schema, dict) else [schema]
    paths += [definition.get(key) for key in ("setup", "cls", "serializer")]
    parts: list[str] = []
    for path in paths:
        if path and not path.startswith("TODO"):
            found = names.find(path, 0, f'In "{name}",', definition.get("source")).value
            parts += [outline_class(found)] if isinstance(found, type) else _function(found)
    return _joined(parts)


def outline_function(function: Any) -> str:
    return _joined(_function(function))


def _joined(parts: list[str]) -> str:
    text = "\n\n".join(dict.fromkeys(parts))
    return text if len(text) <= _MAX_CHARACTERS else f"{text[:_MAX_CHARACTERS]}\n# ..."


def _function(function: Any) -> list[str]:
    """Its source, then the helpers that fill its database, and its classes."""
    inner = inspect.unwrap(function)
    if _source(inner) is None:
        return [_header(getattr(function, "__name__", "setup"), function)]
    made = list(_used_by(inner).values())
    helpers = [inspect.unwrap(one) for one in made if type(one) is FunctionType]
    seeding = [
        one
        for one in helpers
        if not is_library(one) and _FILLS_DATABASE.search("".join(_text_of(one)))
    ]
    made += [value for one in seeding for value in _used_by(one).values()]
    with suppress(Exception):
        returned = typing.get_type_hints(inner)["return"]
        made += [returned, *typing.get_args(returned)]
    texts = [part for one in [inner, *seeding] for part in _text_of(one)]
    # A library's classes come last, where a long outline is cut.
    return [*texts, *map(outline_class, sorted(_classes(made), key=is_library))]


def surroundings(function: Any) -> dict[str, list[str]]:
    """Where the names in a function's body come from, and the project's classes among them."""
    inner = inspect.unwrap(function)
    used = _used_by(inner)
    imports = []
    with suppress(OSError, TypeError, SyntaxError):
        for node in ast.parse("".join(inspect.findsource(inner)[0])).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                node.names = [
                    one for one in node.names if (one.asname or one.name.partition(".")[0]) in used
                ]
                imports += [ast.unparse(node)] if node.names else []
    own = [one for one in _classes(list(used.values())) if not is_library(one)]
    return {"imports": imports, "classes": [outline_class(one) for one in own]}


def _used_by(function: Any) -> dict[str, Any]:
    """The globals that it names."""
    scope = getattr(function, "__globals__", {})
    nodes = ast.walk(ast.parse(_source(function) or ""))
    return {one.id: scope[one.id] for one in nodes if isinstance(one, ast.Name) and one.id in scope}


def _text_of(function: Any) -> list[str]:
    """Its source, with the constants and the SQL files that it names."""
    source, used = _source(function) or "", set(_used_by(function))
    # Constants, such as a table's schema, come from the source: a live value may be a secret.
    constants = [line for name, line in _literals(function).items() if name in used]
    return [*constants, source, *_scripts(function, source, used)]


def _classes(values: list[Any]) -> list[type]:
    """Those that are classes, and that a model may not know."""
    known = (*sys.stdlib_module_names, *_FRAMEWORKS)
    # `isinstance` would ask a proxy for its class, and so for an object that is not there yet.
    classes = (one for one in values if issubclass(type(one), type))
    return [one for one in classes if one.__module__.partition(".")[0] not in known]


def _scripts(function: Any, source: str, used: set[str]) -> list[str]:
    """The project's SQL files that it names, itself or through a variable of its module."""
    if not project.root():
        return []
    nodes: list[ast.AST] = [ast.parse(source)]
    with suppress(OSError, TypeError, SyntaxError):
        for statement in ast.parse("".join(inspect.findsource(function)[0])).body:
            names = (one for one in ast.walk(statement) if isinstance(one, ast.Name))
            is_setting = isinstance(statement, ast.Assign | ast.AnnAssign | ast.With)
            if is_setting and any(
                one.id in used and isinstance(one.ctx, ast.Store) for one in names
            ):
                nodes.append(statement)
    texts = (one.value for node in nodes for one in ast.walk(node) if isinstance(one, ast.Constant))
    root, found = Path(project.root()).resolve(), []
    for name in [text for text in texts if isinstance(text, str) and text.endswith(".sql")]:
        for folder in (Path(inspect.getfile(function)).parent, root):
            with suppress(OSError, ValueError):
                if (path := (folder / name).resolve()).is_relative_to(root):
                    with path.open(encoding="utf-8") as file:
                        text = file.read(_MAX_CHARACTERS).strip()
                    found.append(textwrap.indent(f"{name}:\n{text}", "# "))
                    break
    return found


def _literals(function: Any) -> dict[str, str]:
    found = {}
    with suppress(OSError, TypeError, SyntaxError):
        source = "".join(inspect.findsource(function)[0])
        for node in ast.parse(source).body:
            if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                with suppress(ValueError, TypeError):
                    ast.literal_eval(node.value)
                    found[ast.unparse(target)] = ast.get_source_segment(source, node) or ""
    return found


def outline_class(kind: type) -> str:
    """Its fields, its constructor in full, and the headers of its public methods."""
    lines = [
        line
        for base in reversed(kind.__mro__)
        if base.__module__.partition(".")[0] not in _FRAMEWORKS
        for name, line in _fields(base).items()
        if not name.startswith("_")
    ]
    # A framework may have made up the table's name, which plain SQL needs.
    if table := getattr(vars(kind).get("__table__"), "name", None):
        lines.insert(0, f"__tablename__ = {str(table)!r}")
    if issubclass(kind, enum.Enum):
        lines += [f"{member.name} = {member.value!r}" for member in kind]
    constructor = inspect.getattr_static(kind, "__init__")
    # SQLAlchemy wraps the constructor of each class that it maps.
    constructor = getattr(constructor, "_sa_original_init", constructor)
    if inspect.isfunction(constructor) and not _is_borrowed(constructor):
        lines.append(_source(constructor) or _header("__init__", constructor))
    methods = [line for name in dir(kind) if (line := _method(kind, name))]
    body = "\n".join([*lines, *methods[:_MAX_METHODS]]) or "..."
    return f"class {kind.__name__}:\n{textwrap.indent(body, '    ')}"


def _fields(kind: type) -> dict[str, str]:
    """The fields that this class itself declares. An ORM's are shown as they were written."""
    fields = {
        name: f"{name}: {hint if isinstance(hint, str) else inspect.formatannotation(hint)}"
        for name, hint in inspect.get_annotations(kind).items()
    }
    definition = next(iter(ast.parse(_source(kind) or "").body), None)
    for node in definition.body if isinstance(definition, ast.ClassDef) else ():
        if isinstance(node, ast.Assign | ast.AnnAssign):
            name = ast.unparse(node.targets[0] if isinstance(node, ast.Assign) else node.target)
            held = type(vars(kind).get(name))
            if held.__module__.partition(".")[0] in _ORMS:
                fields[name] = ast.unparse(node)
    return fields


def _method(kind: type, name: str) -> str | None:
    """A public method's header. Another descriptor is not read, since that runs its code."""
    member = inspect.getattr_static(kind, name, None)
    if name.startswith("_") or not issubclass(type(member), _METHODS) or _is_borrowed(member):
        return None
    if isinstance(member, property | cached_property):
        getter = member.fget if isinstance(member, property) else member.func
        return f"@property\n{_header(name, getter)}"
    # A class method may wrap a property.
    with suppress(Exception):
        return _header(name, getattr(kind, name))
    return None


def _is_borrowed(member: Any) -> bool:
    """What every model of a framework or every enum has says nothing of this one."""
    inner = getattr(member, "fget", None) or getattr(member, "__func__", member)
    return str(getattr(inner, "__module__", "")).partition(".")[0] in _FRAMEWORKS


def _header(name: str, function: Any) -> str:
    signature = "(...)"
    with suppress(TypeError, ValueError):
        signature = str(inspect.signature(function))
    summary = (inspect.getdoc(function) or "").partition("\n")[0]
    keyword = "async def" if inspect.iscoroutinefunction(function) else "def"
    return f"{keyword} {name}{signature}: ...{summary and f'  # {summary}'}"


def _source(function: Any) -> str | None:
    with suppress(OSError, TypeError, SyntaxError):
        source = inspect.getsource(function).rstrip()
        # A string that spans lines may start them further left than the definition.
        indent = len(source) - len(source.lstrip())
        source = re.sub(rf"(?m)^[ \t]{{0,{indent}}}", "", source)
        ast.parse(source)
        return source
    return None
