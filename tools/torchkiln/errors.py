"""Failures that the user can mend, and how they reach the terminal."""

import errno
import sys
from collections.abc import Callable

BAD_INPUT = 2
INTERRUPTED = 130


class UserError(Exception):
    """A failure whose message names the cause and the fix. It is printed without a traceback."""


def describe(error: OSError) -> str:
    """An operating system error as a sentence, with the fix where there is a usual one."""
    place = f"{error.filename}: " if error.filename else ""
    fix = ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        fix = " Free some space, or set TORCHKILN_CACHE to a folder on a larger disk."
    return f"{place}{error.strerror or error}.{fix}"


def report_errors(program: Callable[[], int]) -> int:
    """Runs `program`, and turns the failures that are not bugs into a message and a status."""
    try:
        return program()
    except UserError as error:
        message = str(error)
    except BrokenPipeError:
        return 0
    except OSError as error:
        message = describe(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    print(f"torchkiln: {message}", file=sys.stderr)
    return BAD_INPUT
