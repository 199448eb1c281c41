"""older.py FILE 3.MINOR prints the first thing in FILE that Python 3.MINOR could not parse.

Python's own parser can act as an older one, but it lets some newer syntax through.
So we also look for the newer syntax that solutions often use."""
import ast
import io
import sys
import tokenize


def parser_errors(text, minor):
    if sys.version_info >= (3, 8):
        try:
            ast.parse(text, feature_version=(3, minor))
        except SyntaxError as error:
            yield error.lineno, error.msg


def newer_expressions(text, minor):
    for node in ast.walk(ast.parse(text)):
        kind = type(node).__name__
        if kind == "NamedExpr" and minor < 8:
            yield node.lineno, "the := operator needs Python 3.8"
        if kind == "JoinedStr" and minor < 6:
            yield node.lineno, "an f-string needs Python 3.6"


def newer_f_strings(text, minor):
    """Looks inside the braces of f-strings. This finds nothing unless Python 3.12 or later runs it,
    as older ones keep a whole f-string as one token."""
    quotes = []  # of the f-strings that are open
    previous = None
    for token in tokenize.tokenize(io.BytesIO(text).readline):
        kind, line = tokenize.tok_name[token.type], token.start[0]
        if minor < 12 and quotes and kind in ("STRING", "FSTRING_START"):
            if "\\" in token.string or any(quote in token.string for quote in quotes):
                yield line, "a backslash or the same quotes inside an f-string's braces need Python 3.12"
        if minor < 8 and quotes and previous == "=" and token.string in ("}", "!", ":"):
            yield line, "= at the end of an f-string's braces needs Python 3.8"
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
        if kind == "FSTRING_END":
            quotes.pop()
        previous = token.string if kind == "OP" else None


def main(name, minor):
    with open(name, "rb") as file:
        text = file.read()
    errors = [*newer_expressions(text, minor), *newer_f_strings(text, minor), *parser_errors(text, minor)]
    if errors:
        line, words = min(errors, key=lambda error: error[0])
        sys.exit("%s:%d: %s" % (name, line, words))


main(sys.argv[1], int(sys.argv[2].split(".")[1]))
