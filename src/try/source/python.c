/* Python. It runs in a virtual environment with no packages, which is what a judge has, and which
 * can start several times as fast. */
#include "try/source/language.h"
#include "try/source/tool.h"
#include "try/system/platform.h"

#define MAKE_ENVIRONMENT " -m venv --without-pip bare"

static const char *find_bare_python(void) {
    const bool is_made = source_succeeds(TRY_PYTHON MAKE_ENVIRONMENT) ||
                         (*TRY_OTHER_PYTHON && source_succeeds(TRY_OTHER_PYTHON MAKE_ENVIRONMENT));
    return is_made ? "bare" TRY_SEPARATOR TRY_VENV_PYTHON : TRY_PYTHON;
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
    .run = "{tool} -X faulthandler solution.py",
    .watch = "{tool} watch.py {clock} solution.py",
    .check_version = "{tool} older.py solution.py {flags}",
    .built_name = "solution.py",
    .syntax = {.line_comment = "#"},
    .call_at = source_python_call_at,
    .defines = source_python_defines,
    .find_tool = find_bare_python,
};
