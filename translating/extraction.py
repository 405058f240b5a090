"""Every message in geoplay's Python, templates and built data."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import jinja2
from jinja2 import nodes

from geoplay.text.compiling import placeholders

PACKAGE = Path(__file__).parents[1] / "geoplay"
#: How many of each function's first arguments are text.
TEXTS = {"tr": 1, "translatable": 1, "trc": 2, "trn": 2}
#: A comment is for the first message that begins within so many lines of its end.
COMMENT_REACH = 4
_PYTHON_COMMENT = re.compile(r"#:? *Translators: *(.*(?:\n *#.*)*)")
_TEMPLATE_COMMENT = re.compile(r"\{#-?\s*Translators:\s*(.*?)\s*-?#\}", re.DOTALL)


@dataclass(frozen=True)
class Found:
    text: str
    plural: str = ""
    context: str = ""
    comment: str = ""
    file: str = ""
    line: int = 0


@dataclass(frozen=True)
class Call:
    function: str
    line: int
    #: Each is a literal's text, or ``None`` for a variable.
    texts: list[str | None]
    #: Whether a message is made of parts, which no catalogue could hold.
    is_assembled: bool
    #: The names of the values, unless some are unpacked.
    given: set[str] | None


def messages(package: Path = PACKAGE) -> list[Found]:
    """In the order of the source."""
    found: list[Found] = []
    for path in _sources(package):
        name = path.relative_to(package.parent).as_posix()
        in_file = _in_data(path) if path.suffix == ".json" else _in_code(path)
        found += [replace(message, file=name) for message in in_file if message.text]
    return found


def mistakes(package: Path = PACKAGE) -> list[str]:
    """The calls that cannot be translated, or would fail."""
    return [
        f"{path.relative_to(package.parent).as_posix()}:{call.line}: {mistake}"
        for path in _sources(package)
        if path.suffix != ".json"
        for call in _calls(path)
        if (mistake := _mistake(call))
    ]


def _sources(package: Path) -> list[Path]:
    patterns = ("*.py", "*.html", "*.j2", "*.messages.json", "lines.json")
    paths = (path for pattern in patterns for path in package.rglob(pattern))
    return sorted(paths, key=Path.as_posix)


def _mistake(call: Call) -> str:
    if call.is_assembled:
        return "The message is not a literal."
    if call.given is None or call.function == "translatable":
        return ""
    given = call.given | ({"n"} if call.function == "trn" else set())
    needed = {re.split(r"[!:.\[]", name[1:-1])[0] for text in call.texts for name in placeholders(text or "")}
    return f"No value is given for {', '.join(sorted(needed - given))}." if needed - given else ""


def _in_data(path: Path) -> list[Found]:
    """A list of texts, or of objects with "text" and perhaps "plural", "context" and "comment".

    Or an object of texts, each of whose ids begins with its context.
    """
    entries = json.loads(path.read_bytes())
    if isinstance(entries, dict):
        return [Found(text, context=id.partition("/")[0]) for id, text in entries.items()]
    return [Found(entry) if isinstance(entry, str) else Found(**entry) for entry in entries]


def _in_code(path: Path) -> Iterator[Found]:
    source = path.read_text(encoding="utf-8")
    comments = [
        (source.count("\n", 0, comment.end()) + 1, " ".join(re.sub(r"\n *#:?", " ", comment[1]).split()))
        for comment in (_PYTHON_COMMENT if path.suffix == ".py" else _TEMPLATE_COMMENT).finditer(source)
    ]
    for call in _calls(path):
        before = [comment for comment in comments if comment[0] <= call.line]
        comments = comments[len(before) :]
        if None in call.texts or not call.texts:
            continue
        first, last = str(call.texts[0]), str(call.texts[-1])
        comment = " ".join(text for line, text in before if call.line - line <= COMMENT_REACH)
        if call.function == "trc":
            yield Found(last, context=first, comment=comment, line=call.line)
        else:
            yield Found(first, last if call.function == "trn" else "", comment=comment, line=call.line)


def _calls(path: Path) -> list[Call]:
    source = path.read_text(encoding="utf-8")
    if not re.search(rf"\b({'|'.join(TEXTS)})\(", source):
        return []
    calls = _python_calls(source) if path.suffix == ".py" else _template_calls(source)
    return sorted(calls, key=lambda call: call.line)


def _python_calls(source: str) -> Iterator[Call]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for node in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        if name in TEXTS:
            texts, names = node.args[: TEXTS[name]], [keyword.arg for keyword in node.keywords]
            yield Call(
                name,
                node.lineno,
                [str(text.value) if isinstance(text, ast.Constant) else None for text in texts],
                any(not isinstance(text, ast.Constant) and _python_assembles(text) for text in texts),
                None if None in names else set(map(str, names)),
            )


def _python_assembles(node: ast.expr) -> bool:
    match node:
        case ast.IfExp(body=one, orelse=other):
            return _python_assembles(one) or _python_assembles(other)
        case ast.BoolOp(values=values):
            return any(map(_python_assembles, values))
        case ast.Call(func=ast.Attribute(value=ast.Constant())) | ast.JoinedStr() | ast.BinOp():
            return True
    return isinstance(node, ast.Constant) and bool(node.value)


def _template_calls(source: str) -> Iterator[Call]:
    for node in jinja2.Environment().parse(source).find_all(nodes.Call):
        if isinstance(node.node, nodes.Name) and (name := node.node.name) in TEXTS:
            texts = node.args[: TEXTS[name]]
            yield Call(
                name,
                node.lineno,
                [text.value if isinstance(text, nodes.Const) else None for text in texts],
                any(not isinstance(text, nodes.Const) and _template_assembles(text) for text in texts),
                None if node.dyn_kwargs else {keyword.key for keyword in node.kwargs},
            )


def _template_assembles(node: nodes.Expr | None) -> bool:
    match node:
        case nodes.CondExpr():
            return _template_assembles(node.expr1) or _template_assembles(node.expr2)
        case nodes.Or() | nodes.And():
            return _template_assembles(node.left) or _template_assembles(node.right)
        case nodes.Concat() | nodes.BinExpr() | nodes.Filter(node=nodes.Const()):
            return True
    return isinstance(node, nodes.Const) and bool(node.value)
