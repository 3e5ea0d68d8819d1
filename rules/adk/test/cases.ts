const PRELUDE = `
import dataclasses, datetime, decimal, enum, pathlib, socket, typing, uuid
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Dict, List, Literal, Optional, Union
from google.adk.tools import ToolContext
from pydantic import BaseModel
from typing_extensions import TypedDict
if TYPE_CHECKING:
    from fractions import Fraction
class Colour(enum.Enum):
    RED = "red"
class Model(BaseModel):
    n: int
@dataclasses.dataclass
class Point:
    n: int
class Row(TypedDict):
    n: int
class Plain: ...
Names = list[str]
`;

function tool(signature: string, args: object, body = "return True", header = "") {
  const code = `${header}${PRELUDE}def tool${signature}:\n    """Doc."""\n    ${body}\n`;
  return { name: `${header} ${signature} ${body}`.trim(), code, args };
}

/** A type, a value that a model would send for it, and the class that should arrive. */
const TYPES: [string, unknown, string?][] = [
  ["str", "a"],
  ["float", 1.5],
  ["list", []],
  ["dict", {}],
  ["list[str]", []],
  ["List[Dict[str, int]]", []],
  ["dict[str, Any]", {}],
  ["dict[str, list[int]]", {}],
  ["dict[str, Plain]", {}],
  ["list[Plain]", []],
  ["list[Any]", []],
  ["Names", []],
  ["'int'", 1],
  ["list['int']", []],
  ["Any", 1],
  ["object", 1],
  ["Optional[str]", "a"],
  ["Optional[list[str]]", []],
  ["Union[str, None]", "a"],
  ["str | None", "a"],
  ["list[str] | None", []],
  ["int | str", 1],
  ["Union[int, str]", 1],
  ["Literal['a', 'b']", "a"],
  ["Literal[1, 2]", 1],
  ["Annotated[int, 'count']", 1],
  ["Sequence[int]", []],
  ["Mapping[str, int]", {}],
  ["Row", { n: 1 }],
  ["Colour", "red", "Colour"],
  ["Model", { n: 1 }, "Model"],
  ["Optional[Model]", { n: 1 }, "Model"],
  ["Point", { n: 1 }, "Point"],
  ["tuple[int, int]", [1, 2], "tuple"],
  ["tuple[int, ...]", [1, 2], "tuple"],
  ["set[int]", [1], "set"],
  ["bytes", "YQ==", "bytes"],
  ["datetime.date", "2024-03-01", "datetime.date"],
  ["decimal.Decimal", "1.5", "decimal.Decimal"],
  ["uuid.UUID", "12345678123456781234567812345678", "uuid.UUID"],
  ["pathlib.Path", "a", "pathlib.Path"],
  ["tuple", [1], "tuple"],
  ["Plain", {}],
  ["socket.socket", {}],
  ["Callable[[], int]", {}],
  ["'Fraction'", 1],
];

export const cases = [
  ...TYPES.map(([type, x, arrives]) =>
    tool(`(x: ${type}) -> dict`, { x }, arrives && `return isinstance(x, ${arrives})`),
  ),
  tool("(x: list[Model]) -> dict", { x: [{ n: 1 }] }, "return isinstance(x[0], Model)"),
  ...TYPES.map(([type]) => tool(`(x: int) -> ${type}`, { x: 1 })),
  tool("(x: dict[str, Model]) -> dict", { x: { a: { n: 1 } } }, "return isinstance(x['a'], Model)"),
  tool("(x: int) -> None", { x: 1 }),
  tool("(x: int)", { x: 1 }),
  tool("(x) -> dict", { x: 1 }),
  tool("(x: int) -> dict", { x: 1 }, undefined, "from __future__ import annotations"),
  tool("(x: int = 1) -> dict", { x: 1 }),
  tool("(x: Optional[int] = None) -> dict", { x: 1 }),
  tool("(x: str = None) -> dict", { x: "a" }),
  tool("(x: float = 1) -> dict", { x: 1.5 }),
  tool("(x: int = 'a') -> dict", { x: 1 }),
  tool("(x: int, /) -> dict", { x: 1 }),
  tool("(*, x: int) -> dict", { x: 1 }),
  tool("(x: int, *rest: int, **more: int) -> dict", { x: 1 }),
  tool("(x: int, tool_context) -> dict", { x: 1 }),
  tool("(x: int, tool_context: ToolContext) -> dict", { x: 1 }),
  tool("(x: int, context: ToolContext) -> dict", { x: 1 }),
  tool("(x: int) -> dict", { x: 1 }, "yield True"),
];
