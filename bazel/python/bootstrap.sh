#!/bin/sh
# Starts a py_binary or py_test. Bazel's own template is a Python script, which would need an
# interpreter on the host in order to find the pinned one.
if [ -d "$0.runfiles" ]; then
  runfiles=$0.runfiles
else
  runfiles=${RUNFILES_DIR:-${0%.runfiles/*}.runfiles}
fi
case $runfiles in /*) ;; *) runfiles=$PWD/$runfiles ;; esac

search=$runfiles/%workspace_name%
imports='%imports%:'
while [ -n "$imports" ]; do
  [ -z "${imports%%:*}" ] || search=$search:$runfiles/${imports%%:*}
  imports=${imports#*:}
done

unset PYTHONHOME
export RUNFILES_DIR="$runfiles" PYTHONNOUSERSITE=1 PYTHONPATH="$search${PYTHONPATH:+:$PYTHONPATH}"
exec "$runfiles/%python_binary%" -P "$runfiles/%main%" "$@"
