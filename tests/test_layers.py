import ast
from pathlib import Path

SOURCE = Path(__file__).parents[1] / "src" / "ontolint"
LAYERS = [
    {"owl"},
    {"api", "errors", "git", "memo", "results", "settings", "storage", "text", "version", "models"},
    {"load"},
    {"hookspecs", "ontoclean", "robustness", "queries"},
    {"reasoners"},
    {"engine"},
    {"report", "scaffold", "training"},
    {"cli"},
    {"testing", "__init__", "__main__"},
]
RANKS = {name: rank for rank, layer in enumerate(LAYERS) for name in layer}


def test_imports_go_one_way():
    upward = []
    for path in sorted(SOURCE.rglob("*.py")):
        layer = path.relative_to(SOURCE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            module = node.module if isinstance(node, ast.ImportFrom) else ""
            if module and module.startswith("ontolint.") and RANKS[module.split(".")[1]] > RANKS[layer]:
                upward.append(f"{path.relative_to(SOURCE)} imports {module}")
    assert upward == []
