import { defineRule, type TypeExpression } from "@pyvet/core";
import { allTypes, headOf, hintsOf, isWaived, severityOf } from "./hints.js";

const ARITIES: [names: string, least: number, most: number][] = [
  ["int float complex str bytes bool object Any", 0, 0],
  ["list List set Set frozenset FrozenSet type Type deque Deque Counter Pattern Match", 1, 1],
  ["Optional ClassVar Final Required NotRequired ReadOnly TypeGuard TypeIs Unpack", 1, 1],
  ["Iterable Iterator Reversible Collection Container Sequence MutableSequence", 1, 1],
  ["AbstractSet MutableSet KeysView ValuesView Awaitable AsyncIterable AsyncIterator", 1, 1],
  ["dict Dict defaultdict DefaultDict OrderedDict ChainMap Mapping MutableMapping", 2, 2],
  ["ItemsView Callable", 2, 2],
  ["AsyncGenerator ContextManager AsyncContextManager", 1, 2],
  ["Generator", 1, 3],
  ["Coroutine", 3, 3],
  ["Annotated", 2, Number.POSITIVE_INFINITY],
];
const arities = new Map(
  ARITIES.flatMap(([names, least, most]) =>
    names.split(" ").map((name) => [name, { least, most }]),
  ),
);
const STANDARD = /^(?:builtins|typing|re|collections|collections\.abc)\.(\w+)$/;

export const wrongArity = defineRule({
  id: "wrong-arity",
  severity: "warning",
  codes: { ruff: [] },
  message: "A generic type has the wrong number of type arguments.",
  note: "Give each generic the arguments that it takes: `list[T]`, `dict[K, V]`, `tuple[T, ...]`.",
  check({ module, context, report }) {
    for (const type of hintsOf(module).flatMap((hint) => allTypes(hint.type))) {
      const fault = findFault(type);
      if (fault && !isWaived(type, module))
        report(type, {
          severity: severityOf(type, { module, context }),
          message: fault[0],
          help: fault[1],
          data: { hint: type.text },
        });
    }
  },
  tests: {
    valid: [
      "a: dict[str, list[int]]\nb: tuple[int, str, bool]\nc: tuple[int, ...]\nd: tuple[()]",
      "from typing import Callable\nf: Callable[[int, str], None]\ng: Callable[..., int]",
      "a: dict[str: int]",
      "from mine import List\na: List[int, str]",
    ],
    invalid: [
      { code: "a: list[str, int]", message: "takes 1 type argument, not 2" },
      { code: "def f(a: 'list[dict[str]]') -> None: ...", message: "dict[KEY, VALUE]" },
      { code: "from typing import Optional\na: Optional[int, str]", message: "union" },
      { code: "from typing import Callable\nf: Callable[int, str]", message: "in a list" },
      { code: "a: tuple[..., int]", message: "tuple[T, ...]" },
      { code: "a: int[5]", message: "takes no type arguments" },
      { code: "from typing import Optional\na: Optional", message: "needs type arguments" },
    ],
  },
});

function findFault(type: TypeExpression): [message: string, help: string] | undefined {
  const name = STANDARD.exec(headOf(type) ?? "")?.[1] ?? "";
  if (type.kind === "name" && /^(?:Optional|Union|Literal|Annotated)$/.test(name)) {
    return [`\`${type.text}\` needs type arguments.`, `Write \`${type.text}[...]\`.`];
  }
  // A slice, as in `dict[str: int]`, is reported as no type.
  const isUncounted = ({ kind, text }: TypeExpression): boolean =>
    kind === "starred" || (kind === "other" && /^[\w.]+\s*:/.test(text));
  if (type.kind !== "subscript" || type.items.some(isUncounted)) return undefined;
  const { base } = type;
  const [first] = type.items;
  const items = type.items.length === 1 && first?.kind === "tuple" ? first.items : type.items;
  const dots = items.findIndex(({ kind }) => kind === "ellipsis");
  if (/^tuple$/i.test(name) && dots >= 0 && (dots !== 1 || items.length !== 2)) {
    return ["`...` is only allowed as the second of two arguments.", "Write `tuple[T, ...]`."];
  }
  const isPlainType = first?.kind === "name" && first.qualifiedName?.startsWith("builtins.");
  if (name === "Callable" && (items.length !== 2 || isPlainType)) {
    const help = `Write \`${base.text}[[A, B], RESULT]\`.`;
    return [`\`${base.text}\` takes its parameter types in a list, then the result.`, help];
  }
  const arity = arities.get(name);
  if (!arity || (items.length >= arity.least && items.length <= arity.most)) return undefined;
  const { least, most } = arity;
  if (most === 0)
    return [`\`${base.text}\` takes no type arguments.`, `Write \`${base.text}\` alone.`];
  const bound =
    least === most ? `${least}` : items.length < least ? `at least ${least}` : `at most ${most}`;
  const message = `\`${base.text}\` takes ${bound} type argument${most > 1 ? "s" : ""}, not ${items.length}.`;
  if (most === 1) return [message, "For a choice of types use a union; for a fixed row, a tuple."];
  const isMapping = /dict|map|items/i.test(name);
  return [message, isMapping ? `Write \`${base.text}[KEY, VALUE]\`.` : "Add or remove arguments."];
}
