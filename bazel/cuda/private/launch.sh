#!/bin/sh
# Starts a program with the build's architecture list and the driver's JIT cache settings.
if [ -d "$0.runfiles" ]; then
  runfiles=$0.runfiles
else
  runfiles=${RUNFILES_DIR:-${0%.runfiles/*}.runfiles}
fi
case $runfiles in /*) ;; *) runfiles=$PWD/$runfiles ;; esac

cache=%cache_dir%
disable=%cache_disable%
if [ -z "$cache" ]; then
  temporary=${TMPDIR:-/tmp}
  home=${HOME%/}
  case $temporary/ in [!/]* | "${home:-/home}"/*) temporary=/tmp ;; esac
  cache=$temporary/torchkiln-cuda-cache-$(id -u)
  # The driver runs what it finds there, so the folder must not be another user's.
  if [ "$disable" = 0 ]; then
    mkdir -m 700 "$cache" 2>/dev/null
    if [ -L "$cache" ] || [ ! -d "$cache" ] || [ ! -O "$cache" ]; then
      echo "torchkiln: $cache is not a folder of yours, so the JIT cache is off. Set --cuda_cache_dir." >&2
      disable=1
    fi
  fi
fi

export CUDA_CACHE_DISABLE="$disable" CUDA_CACHE_MAXSIZE=%cache_bytes% CUDA_CACHE_PATH="$cache"
export RUNFILES_DIR="$runfiles" TORCH_CUDA_ARCH_LIST=%arch_list%
exec %emulator%"$runfiles"/%program% "$@"
