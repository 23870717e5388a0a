"""A program that runs a reasoner and outlives us just long enough to end it, even if we are killed outright.

Usage: guard.py LIFELINE MEBIBYTES COMMAND...

LIFELINE is a pipe from the caller. A byte on it means "stop". If it closes without one the caller is dead, so the
working folder is removed too. This file imports nothing of ontolint, to start quickly.
"""

import os
import resource
import signal
import sys
import threading

_PR_SET_PDEATHSIG = 1


def _become(command: list[str], mebibytes: int) -> None:
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)  # in case the guard is killed as well
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    if mebibytes and sys.platform == "linux":
        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        limit = min(mebibytes << 20, sys.maxsize if ceiling == resource.RLIM_INFINITY else ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (limit, limit))
    try:
        os.execv(command[0], command)
    except OSError as error:
        print(f"cannot start {command[0]}: {error.strerror}", flush=True)


def _end_group(leader: int) -> None:
    try:  # noqa: SIM105 (importing contextlib would slow every start)
        os.killpg(leader, signal.SIGKILL)
    except (ProcessLookupError, PermissionError):
        pass


def main(lifeline: int, mebibytes: int, command: list[str]) -> int:
    os.set_inheritable(lifeline, False)
    reasoner = os.fork()
    if not reasoner:
        try:
            os.setpgid(0, 0)
            _become(command, mebibytes)
        finally:
            os._exit(127)
    orphaned = threading.Event()

    def end(*_: object) -> None:
        _end_group(reasoner)
        os.kill(reasoner, signal.SIGKILL)  # it may not have made its group yet

    def watch() -> None:
        if not os.read(lifeline, 1):
            orphaned.set()
        end()

    signal.signal(signal.SIGTERM, end)
    threading.Thread(target=watch, daemon=True).start()
    status = os.waitstatus_to_exitcode(os.waitpid(reasoner, 0)[1])
    _end_group(reasoner)
    if orphaned.is_set():
        import shutil

        shutil.rmtree(os.getcwd(), ignore_errors=True)
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    os._exit(main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]))
