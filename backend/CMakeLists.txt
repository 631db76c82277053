# The Cpu0 target.
