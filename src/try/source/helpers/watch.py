"""Runs a solution, and prints where it is if it runs out of CPU time or of room for its output."""
import faulthandler
import runpy
import signal
import sys

for limit in signal.SIGXCPU, signal.SIGXFSZ:
    faulthandler.register(limit, chain=True)
runpy.run_path(sys.argv.pop(), run_name="__main__")
