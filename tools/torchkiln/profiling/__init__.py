"""Where a build's time went, from the trace that Bazel writes for every command."""
