"""Becomes the pinned interpreter, in the folder where the user typed `bazel run`."""

import os
import sys

os.chdir(os.environ.get("BUILD_WORKING_DIRECTORY", "."))
os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
