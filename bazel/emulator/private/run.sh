#!/bin/sh
if [ -d "$0.runfiles" ]; then
  runfiles=$0.runfiles
else
  runfiles=${RUNFILES_DIR:-${0%.runfiles/*}.runfiles}
fi

python=%python%
if [ -n "$python" ]; then
  # This becomes sys.executable, so that a Python which it starts is emulated too.
  case $0 in /*) export PYTHONEXECUTABLE="$0" ;; *) export PYTHONEXECUTABLE="$PWD/$0" ;; esac
  export PYTHONHOME="${python%/bin/*}"
  set -- "$python" "$@"
elif [ "$(head -c 2 "$1")" = '#!' ]; then
  exec "$@"
fi
exec %qemu% -L %root% -cpu "${QEMU_CPU:-%cpu%}" "$@"
