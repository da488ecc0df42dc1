import ast
from collections import Counter
from pathlib import Path

APP = Path(__file__).parents[2] / "app"


def test_no_two_classes_in_the_rules_have_the_same_name():
    names = Counter(
        node.name
        for file in [*APP.glob("game/**/*.py"), *APP.glob("casino/**/*.py")]
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.ClassDef)
    )
    assert {"Game", "Table"} <= names.keys()
    assert [name for name, classes in names.items() if classes > 1] == []
