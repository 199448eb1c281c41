/* What is spelt differently on Windows. */
#ifndef TRY_PLATFORM_H
#define TRY_PLATFORM_H

#include <stdbool.h>

#ifdef _WIN32
#define TRY_SEPARATOR "\\"
#define TRY_MINE "mine.exe" /* a student's program, as they would type it */
#define TRY_PYTHON "python"
#define TRY_OTHER_PYTHON "py" /* on Windows, "python" may only open the Microsoft Store */
#define TRY_VENV_PYTHON "Scripts\\python.exe"
#define TRY_TEMP_VARIABLE "TEMP"
#define TRY_TEMP_DEFAULT "."
#define TRY_HAS_LIMITS false
#define TRY_WITH_VARIABLE(setting) "set " setting "&& " /* goes before a command */
/* Without this flag, C++'s streams are in a DLL, where our helper cannot replace their calls. */
#define TRY_HELPER_FLAGS " -static"
#else
#define TRY_SEPARATOR "/"
#define TRY_MINE "./mine"
#define TRY_PYTHON "python3"
#define TRY_OTHER_PYTHON ""
#define TRY_VENV_PYTHON "bin/python3"
#define TRY_TEMP_VARIABLE "TMPDIR"
#define TRY_TEMP_DEFAULT "/tmp"
#define TRY_HAS_LIMITS true
#define TRY_WITH_VARIABLE(setting) setting " "
#define TRY_HELPER_FLAGS " -ldl"
#endif

#endif
