"""What ast, symtable, docstring_parser and grimp say of real code, as JSON."""

import ast
import builtins
import json
import symtable
import sys
from pathlib import Path

import docstring_parser
import grimp

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def walk(node, path=()):
    """Each node in source order, with the definitions around it."""
    for child in ast.iter_child_nodes(node):
        yield child, path
        opens = isinstance(child, (*FUNCTIONS, ast.ClassDef))
        yield from walk(child, (*path, child) if opens else path)


def signature(node, text):
    args = node.args
    positional = [*args.posonlyargs, *args.args]
    padded = [None] * (len(positional) - len(args.defaults)) + args.defaults
    defaults = dict(zip(positional + args.kwonlyargs, padded + args.kw_defaults, strict=True))
    kinds = {
        "positional_only": args.posonlyargs,
        "positional_or_keyword": args.args,
        "var_positional": [args.vararg],
        "keyword_only": args.kwonlyargs,
        "var_keyword": [args.kwarg],
    }
    parameters = [
        {
            "name": arg.arg,
            "type": text(arg.annotation),
            "hasDefault": defaults.get(arg) is not None,
            "kind": kind,
            "default": text(defaults.get(arg)),
        }
        for kind, group in kinds.items()
        for arg in group
        if arg
    ]
    return {
        "name": node.name,
        "parameters": parameters,
        "returnType": text(node.returns),
        "docstring": (ast.get_docstring(node) or "").strip(),
        "isAsync": isinstance(node, ast.AsyncFunctionDef),
    }


def tables(table):
    yield table
    for child in table.get_children():
        yield from tables(child)


def names(node, table, top):
    """A function's locals, its body's globals, and the names that its header may add."""
    bound = {s.get_name(): s for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
    used = {s.get_name() for t in tables(table) for s in t.get_symbols() if s.is_global()}
    mentioned = {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}
    return {
        "locals": sorted(s.get_name() for s in table.get_symbols() if s.is_local()),
        "globals": sorted(
            name
            for name in used & mentioned
            if (bound[name].is_assigned() if name in bound else not hasattr(builtins, name))
        ),
        "inHeader": ast.unparse(node.args)
        + " ".join(ast.unparse(n) for n in [*node.decorator_list, node.returns] if n)
        + " ".join(
            ast.unparse(n.annotation) for n in ast.walk(node) if getattr(n, "annotation", 0)
        ),
        "used": sorted(used),
    }


def describe(file):
    source = Path(file).read_text(encoding="utf-8")
    lines = source.encode().splitlines(keepends=True)

    def text(node):
        if node is None:
            return ""
        span = lines[node.lineno - 1 : node.end_lineno]
        span[-1] = span[-1][: node.end_col_offset]
        return b"".join(span)[node.col_offset :].decode()

    top = symtable.symtable(source, file, "exec")
    by_line = {(t.get_name(), t.get_lineno()): t for t in tables(top)}
    functions, variables, scopes = [], [], {}
    for node, path in walk(ast.parse(source)):
        owner = ".".join(each.name for each in path)
        if isinstance(node, ast.AnnAssign):
            name, hint = text(node.target), text(node.annotation)
            variables.append({"name": name, "type": hint, "scope": owner or "module"})
        if isinstance(node, FUNCTIONS):
            functions.append(signature(node, text))
            table = by_line[node.name, node.lineno]
            scopes[f"{owner}.{node.name}".lstrip(".")] = names(node, table, top)
    return {"functions": functions, "variables": variables, "scopes": scopes}


def docstring(item):
    style = {"google": "GOOGLE", "numpy": "NUMPYDOC", "sphinx": "REST"}[item["style"]]
    try:
        parsed = docstring_parser.parse(item["text"], docstring_parser.DocstringStyle[style])
    except docstring_parser.ParseError:
        return None
    return {
        "summary": parsed.short_description or "",
        "parameters": [
            {"name": p.arg_name, "type": p.type_name or "", "description": p.description or ""}
            for p in parsed.params
            if p.args[0] not in ("attribute", "receives")
        ],
        "returns": [r.description or "" for r in parsed.many_returns],
        "raises": [
            {"type": r.type_name or "", "description": r.description or ""}
            for r in parsed.raises
            if r.args[0] != "warns"
        ],
    }


def imports(folder):
    """grimp's edges, less the imports in functions, which it does not tell apart."""
    root = Path(folder)
    sys.path.insert(0, str(root.parent))
    graph = grimp.build_graph(root.name, exclude_type_checking_imports=True, cache_dir=None)
    edges = {}
    for module in graph.modules:
        path = root.parent.joinpath(*module.split("."))
        file = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        lazy = {
            node.lineno
            for node, owners in walk(ast.parse(file.read_bytes()))
            if any(isinstance(owner, FUNCTIONS) for owner in owners) and hasattr(node, "names")
        }
        edges[module] = []
        for target in graph.find_modules_directly_imported_by(module) - {module}:
            details = graph.get_import_details(importer=module, imported=target)
            if any(detail["line_number"] not in lazy for detail in details):
                edges[module].append(target)
    return edges


task = {"describe": describe, "docstring": docstring, "imports": imports}[sys.argv[1]]
json.dump([task(item) for item in json.load(sys.stdin)], sys.stdout)
