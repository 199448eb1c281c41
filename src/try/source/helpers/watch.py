"""watch.py SECONDS FILE runs a solution, and prints where it is if it runs out of CPU time, of room
for its output, or of SECONDS on the clock."""
import faulthandler
import runpy
import signal
import sys

solution, seconds = sys.argv.pop(), int(sys.argv.pop())
for limit in signal.SIGXCPU, signal.SIGXFSZ, signal.SIGALRM:
    signal.signal(limit, signal.SIG_DFL)  # Python ignores SIGXFSZ
    faulthandler.register(limit, chain=True)
signal.alarm(seconds)
runpy.run_path(solution, run_name="__main__")
