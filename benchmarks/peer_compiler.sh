#!/bin/sh
# Stands in for `cc` and `c++` in the system of cmake_peer.py. Debian's GCC links. The pinned GCC
# compiles, unless cold_build.py has already compiled the object to time it.
set -e
for word; do
    [ "$previous" != -o ] || object=$word
    [ "$word" != -c ] || compiles=yes
    previous=$word
done
if [ -z "$compiles" ]; then
    [ "${0##*/}" = cc ] || exec g++ "$@"
    exec gcc "$@"
fi
if [ -s "$object.timed" ]; then
    mv "$object.timed.d" "$object.d"
    mv "$object.timed" "$object"
    exec touch "$object"
fi
# Debian's headers have a folder that only its own GCC knows.
exec /opt/pinned-gcc/bin/x86_64-conda-linux-gnu-gcc --sysroot=/ -w \
    -idirafter /usr/include/x86_64-linux-gnu "$@"
