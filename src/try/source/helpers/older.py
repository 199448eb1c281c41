"""older.py FILE MINOR prints the first thing in FILE that Python 3.MINOR could not parse."""
import ast
import sys

try:
    with open(sys.argv[1], "rb") as file:
        ast.parse(file.read(), feature_version=(3, int(sys.argv[2])))
except SyntaxError as error:
    sys.exit("%s:%s: %s" % (sys.argv[1], error.lineno, error.msg))
