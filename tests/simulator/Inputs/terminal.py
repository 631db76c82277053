"""Usage: terminal.py SCRIPT COMMAND...

Runs a command at a terminal. In the script, `> KEYS` types, with Python's
escapes, and `< TEXT` waits for output. `^ TEXT` types Control-C until it comes.
"""

import os
import pty
import select
import sys


def main() -> None:
    child, terminal = pty.fork()
    if not child:
        os.execvpe(sys.argv[2], sys.argv[2:], {**os.environ, "TERM": "vt100"})
    unread = b""
    for line in open(sys.argv[1]).read().splitlines():
        kind, text = line[0], line[2:].encode().decode("unicode_escape").encode()
        if kind == ">":
            os.write(terminal, text)
            continue
        silences = 0
        while text not in unread:
            if select.select([terminal], [], [], 0.2)[0]:
                unread += os.read(terminal, 4096)
            elif (silences := silences + 1) == 300:
                sys.exit(f"expected {text!r}, but got {unread!r}")
            elif kind == "^" and silences % 25 == 1:
                os.write(terminal, b"\x03")
        unread = unread.partition(text)[2]
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


main()
