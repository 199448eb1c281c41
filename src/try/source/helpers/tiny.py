"""If this does not run, the fault is the machine's."""
