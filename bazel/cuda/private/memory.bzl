"""Declares an action's memory to the scheduler.

Bazel takes only a top-level function for that, so there is one for each of a few sizes.
"""

def _mb_500(_os, _inputs):
    return {"memory": 500}

def _mb_1000(_os, _inputs):
    return {"memory": 1000}

def _mb_1500(_os, _inputs):
    return {"memory": 1500}

def _mb_2000(_os, _inputs):
    return {"memory": 2000}

def _mb_3000(_os, _inputs):
    return {"memory": 3000}

def _mb_4000(_os, _inputs):
    return {"memory": 4000}

def _mb_5500(_os, _inputs):
    return {"memory": 5500}

def _mb_8000(_os, _inputs):
    return {"memory": 8000}

def _mb_12000(_os, _inputs):
    return {"memory": 12000}

def _mb_16000(_os, _inputs):
    return {"memory": 16000}

_RESOURCE_SETS = {
    500: _mb_500,
    1000: _mb_1000,
    1500: _mb_1500,
    2000: _mb_2000,
    3000: _mb_3000,
    4000: _mb_4000,
    5500: _mb_5500,
    8000: _mb_8000,
    12000: _mb_12000,
    16000: _mb_16000,
}

def resource_set(memory_mb):
    """The `resource_set` of the smallest size that holds `memory_mb`.

    Args:
      memory_mb: the action's peak memory.

    Returns:
      A function for `ctx.actions.run`.
    """
    fitting = [size for size in _RESOURCE_SETS if size >= memory_mb]
    if memory_mb <= 0 or not fitting:
        fail("memory_mb is %d. Give a size from 1 to %d." % (memory_mb, max(_RESOURCE_SETS)))
    return _RESOURCE_SETS[fitting[0]]
