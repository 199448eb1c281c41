"""Python imports this before it runs a solution. It replaces the library's calls that take a path,
so that they reach a work file in its place; try/work_files.h has the rules.
pathlib, shutil, logging and the rest all use these calls."""
import builtins
import io
import os
import sys

FOLDER = os.getcwd()
SOLUTION = os.path.join(FOLDER, "solution.py")
LIBRARY = os.path.dirname(os.__file__) + os.sep  # a traceback quotes lines from there
PREFIX = "./try-file-"

real_open = open
names = {}  # of the work file for each full path


def is_at_the_judge(path):
    if path.startswith("/dev/"):
        return not path.startswith("/dev/shm/")
    return path in (FOLDER, SOLUTION) or path.startswith(("/proc/", LIBRARY))


def line_in_solution():
    frame = sys._getframe()
    while frame and os.path.abspath(frame.f_code.co_filename) != SOLUTION:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


def add_work_file(path, full_path):
    from binascii import crc32  # here, so that a solution with no files starts sooner

    name = "%s%08x" % (PREFIX, crc32(full_path.encode("utf-8", "replace")))
    names[full_path] = names[os.path.abspath(name)] = name
    with real_open(".files", "ab") as log:
        log.write(("%s %d %s\0" % (name, line_in_solution(), path)).encode("utf-8", "replace"))


def redirect(path):
    if path is None or isinstance(path, int):  # as in open(0)
        return path
    text = os.fsdecode(path)
    full_path = os.path.abspath(text)
    if is_at_the_judge(full_path):
        return path
    if full_path not in names:
        add_work_file(text, full_path)
    return names[full_path]


class Redirected:
    """Stands in for a function whose first parameters, named in `paths`, are paths.
    It is an object because a function that is stored in a class would turn into a method."""

    def __init__(self, function, *paths):
        self.function = function
        self.paths = paths

    def __call__(self, *arguments, **keywords):
        try:
            count = len(self.paths)
            arguments = [redirect(path) for path in arguments[:count]] + list(arguments[count:])
            for name in self.paths:
                if name in keywords:
                    keywords[name] = redirect(keywords[name])
            return self.function(*arguments, **keywords)
        except Exception as error:
            error.__traceback__ = None  # keep this file out of the solution's trace
            raise


class FileIO(io.FileIO):
    def __init__(self, file, *arguments, **keywords):
        super().__init__(redirect(file), *arguments, **keywords)


class KeepsStderr(type(sys)):
    """Makes sys.stderr = open(...) do nothing, or a crash's trace would be hidden."""

    def __setattr__(self, name, value):
        is_work_file = str(getattr(value, "name", "")).startswith(PREFIX)
        if name != "stderr" or not is_work_file:
            super().__setattr__(name, value)


builtins.open = io.open = Redirected(open, "file")
io.FileIO = FileIO
for call in "open stat lstat access listdir scandir truncate chmod utime remove unlink mkdir rmdir".split():
    setattr(os, call, Redirected(getattr(os, call), "path"))
for call in "rename", "replace", "link", "symlink":
    setattr(os, call, Redirected(getattr(os, call), "src", "dst"))
os.chdir = lambda path: None  # it stays in the work folder
os.environ["HOME"] = os.environ["USERPROFILE"] = FOLDER  # so that it has a home to look in
sys.__class__ = KeepsStderr
