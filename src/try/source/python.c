/* Python. It runs in a virtual environment with no packages, as a judge has none. Python also
 * starts faster there. */
#include "try/source/language.h"
#include "try/source/tool.h"
#include "try/system/platform.h"

#define MAKE_ENVIRONMENT " -m venv --without-pip bare"

/* With this before a command, Python finds helpers/sitecustomize.py, and runs it first. */
#define WITH_HELPER TRY_WITH_VARIABLE("PYTHONPATH=.")

/* Makes that environment in the folder "bare", and returns its python; or failing that, the usual
 * one. */
static const char *find_bare_python(void) {
    static const char bare_python[] = "bare" TRY_SEPARATOR TRY_VENV_PYTHON;
    if (source_succeeds(TRY_PYTHON MAKE_ENVIRONMENT))
        return bare_python;
    const bool has_other_name = TRY_OTHER_PYTHON[0] != '\0';
    if (has_other_name && source_succeeds(TRY_OTHER_PYTHON MAKE_ENVIRONMENT))
        return bare_python;
    return TRY_PYTHON;
}

const source_language source_python = {
    .suffixes = ".py",
    .copy_name = "solution.py",
    .tiny_name = "tiny.py",
    .tool = TRY_PYTHON,
    .launcher = TRY_PYTHON,
    .install = "Python 3",
    .build = "{tool} -m py_compile solution.py",
    /* Without faulthandler, 3.10 and older leave no trace when the stack is full. */
    .run = WITH_HELPER "{tool} -X faulthandler solution.py",
    .watch = WITH_HELPER "{tool} watch.py {clock} solution.py",
    .check_version = "{tool} older.py solution.py {flags}",
    .syntax = {.line_comment = "#"},
    .find_tool = find_bare_python,
};
