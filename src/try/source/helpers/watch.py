"""watch.py SECONDS FILE runs a solution, and prints where it is if it runs out of CPU time, of room
for its output, or of SECONDS on the clock."""
import faulthandler
import runpy
import signal
import sys

seconds, solution = int(sys.argv[1]), sys.argv[2]
del sys.argv[1:]  # the solution should see no arguments
for limit in signal.SIGXCPU, signal.SIGXFSZ, signal.SIGALRM:
    signal.signal(limit, signal.SIG_DFL)  # or Python would ignore SIGXFSZ
    faulthandler.register(limit, chain=True)  # print the trace, and then die of the signal
signal.alarm(seconds)
runpy.run_path(solution, run_name="__main__")
