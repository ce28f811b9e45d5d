"""Prints the JIT cache's settings and then its arguments, one a line."""

import os
import sys

settings = [os.environ[f"CUDA_CACHE_{name}"] for name in ("PATH", "DISABLE", "MAXSIZE")]
print(*settings, *sys.argv[1:], sep="\n")
