"""Tells whether a name set can reach anything that outlasts one evaluation. If not, it needs no process of its own.

Such a set is loaded afresh and given copies of the devices, so it may change any list or dictionary that it can reach.
What remains are modules, classes and functions, which change through their attributes. So, as in an expression,
attributes are reached only by their written names, and those that are set or private belong to the set's own objects.
In doubt a set is not contained, which costs only time.
"""
from __future__ import annotations

import ast
import builtins
import copy
import symtable

from labgate_language import BUILT_INS, FORBIDDEN_NAMES, is_forbidden, symbols

EXCEPTIONS = {name for name in vars(builtins) if name.endswith(("Error", "Exception", "StopIteration"))}
SAFE_BUILT_INS = BUILT_INS | EXCEPTIONS | {"format", "isinstance", "repr"}
# These keep no state, and lead to no module.
SAFE_IMPORTS = {"builtins": SAFE_BUILT_INS, **{module: frozenset(names.split()) for module, names in {
    "collections": "Counter defaultdict deque",
    "ipaddress": """ip_address ip_interface ip_network collapse_addresses IPv4Address IPv4Interface IPv4Network
                    IPv6Address IPv6Interface IPv6Network""",
    "itertools": "chain combinations groupby islice pairwise permutations product zip_longest",
    "math": "ceil floor log2",
    "re": "compile escape findall finditer fullmatch match search split sub I IGNORECASE M MULTILINE S DOTALL",
}.items()}}
MODULES_OF_ANNOTATIONS = ("typing", "collections.abc")
# Others are given the class, or may be called later by a cache or the garbage collector.
SAFE_SPECIAL_METHODS = {f"__{name}__" for name in "init repr str bool len iter contains getitem lt".split()}


def without_annotations(tree: ast.Module) -> ast.Module:
    tree = copy.deepcopy(tree)
    for node in ast.walk(tree):
        for field in ("annotation", "returns"):
            if getattr(node, field, None):
                setattr(node, field, ast.Constant(None))
    return ast.fix_missing_locations(tree)


def is_plain_method(node: ast.stmt) -> bool:
    """Nothing in its head can hand an earlier method on, to be called with another `self`."""
    if not isinstance(node, ast.FunctionDef):
        return isinstance(node, ast.Pass) or (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
    defaults = [default for default in node.args.defaults + node.args.kw_defaults if default]
    return (not node.decorator_list and all(isinstance(default, ast.Constant) for default in defaults)
            and (node.name in SAFE_SPECIAL_METHODS or not node.name.startswith("__")))


class Inspection:
    """Goes by names alone, whatever their scope."""

    def __init__(self, tree: ast.Module) -> None:
        self.nodes = list(ast.walk(tree))
        self.parents = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}
        classes = [node for node in self.nodes if isinstance(node, ast.ClassDef)]
        self.classes = {node.name for node in classes}
        self.selves = {parameter for node in classes for method in node.body if isinstance(method, ast.FunctionDef)
                       for parameter in (method.args.posonlyargs + method.args.args)[:1]}
        self.modules = {alias.name for node in self.nodes if isinstance(node, ast.Import) for alias in node.names}
        self.types = {alias.asname or alias.name for node in self.nodes
                      if isinstance(node, ast.ImportFrom) and node.module in MODULES_OF_ANNOTATIONS
                      for alias in node.names}

    def allows_name(self, node: ast.Name) -> bool:
        parent = self.parents[node]
        if node.id in self.modules and not (
                isinstance(parent, ast.Attribute) and parent.attr in SAFE_IMPORTS.get(node.id, ())):
            return False
        if node.id in self.classes and not (isinstance(parent, ast.Call) and parent.func is node):
            return False
        if node.id == "self":
            return isinstance(node.ctx, ast.Load)
        return node.id not in self.types and (node.id == "__all__" or not node.id.startswith("__"))

    def allows(self, node: ast.AST) -> bool:
        if node not in self.selves and "self" in (getattr(node, key, "") for key in ("arg", "name", "asname", "rest")):
            return False
        match node:
            case ast.Name():
                return self.allows_name(node)
            case ast.Attribute(ast.Name("self"), name):
                return not name.startswith("__")
            case ast.Attribute(_, name, context):
                return isinstance(context, ast.Load) and (name == "update" or not is_forbidden(name))
            case ast.Import(names):
                return all(alias.name in SAFE_IMPORTS and not alias.asname for alias in names)
            case ast.ImportFrom(module, names) if module in MODULES_OF_ANNOTATIONS:
                return names[0].name != "*"
            case ast.ImportFrom(module, names):
                return all(alias.name in SAFE_IMPORTS.get(module or "", ()) for alias in names)
            case ast.ClassDef():
                return not (node.bases or node.keywords or node.decorator_list) and all(map(is_plain_method, node.body))
            case ast.FunctionDef():
                # An abandoned generator runs its handlers whenever it is collected.
                kinds = {type(part).__name__ for part in ast.walk(node)}
                return kinds.isdisjoint(["Yield", "YieldFrom"]) or kinds.isdisjoint(["Try", "TryStar"])
        return not isinstance(node, (ast.AsyncFunctionDef, ast.MatchClass))


def is_contained(tree: ast.Module, exports: list[str]) -> bool:
    """Of a tree without annotations."""
    inspection = Inspection(tree)
    names = symbols(symtable.symtable(ast.unparse(tree), "", "exec"))
    free_names = {name.get_name() for name in names if name.is_global() and name.is_referenced()}
    return (free_names.isdisjoint(FORBIDDEN_NAMES - SAFE_BUILT_INS)
            and (inspection.classes | inspection.types).isdisjoint(exports)
            and all(map(inspection.allows, inspection.nodes)))
