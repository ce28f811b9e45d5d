"""Decides which sources share a batch."""

_MODULUS = 2147483647

def _scramble(path):
    # `hash` is Java's String.hashCode: the same everywhere, but close for names that are close.
    value = hash(path) % _MODULUS
    return (value * value + 48271 * value) % _MODULUS

def _clashes_with(batch, path, clashes):
    own = clashes.get(path, [])
    return any([name in own for member in batch for name in clashes.get(member, [])]) if own else False

def _runs(paths, size, clashes, alone):
    """Cuts `paths` into batches of neighbours."""
    runs = []
    for path in paths:
        is_closed = not runs or len(runs[-1]) == size or runs[-1][0] in alone
        if is_closed or path in alone or _clashes_with(runs[-1], path, clashes):
            runs.append([])
        runs[-1].append(path)
    return runs

def plan_batches(paths, size, clashes = {}, alone = [], in_order = []):
    """Groups `paths` into batches.

    A file's batch follows from its name, not from its place in the list. Adding a file therefore
    changes one batch, until the list outgrows the number of batches.

    Args:
      paths: the source files.
      size: the number of files that a batch should have on average. With 1, nothing is batched.
      clashes: for a path, the names on which it clashes. Files that share a name are kept apart.
      alone: paths to keep out of every batch.
      in_order: paths that must stay in the order of their names. They come last.

    Returns:
      A list of sorted lists of paths. A list of one is a file to compile by itself.
    """
    if size == 1:
        return [[path] for path in sorted(paths)]
    count = (len(paths) + size - 1) // size
    batches = [[] for _ in range(count)]
    most = size + (size + 3) // 4
    singles = []
    for path in sorted(paths):
        first = _scramble(path)
        fitting = [
            index
            for index in [(first + step) % count for step in range(count)]
            if len(batches[index]) < most and not _clashes_with(batches[index], path, clashes)
        ]
        if fitting:
            batches[fitting[0]].append(path)
        else:
            singles.append(path)

    # These leave after the others are placed, so that listing a file changes only its own batch.
    singles += [path for batch in batches for path in batch if path in alone]
    batches = [[path for path in batch if path not in alone] for batch in batches]
    batches += [[path] for path in sorted(singles)]
    batches = [[path for path in batch if path not in in_order] for batch in batches]
    ordered = [path for path in sorted(paths) if path in in_order]
    return [batch for batch in batches if batch] + _runs(ordered, size, clashes, alone)
