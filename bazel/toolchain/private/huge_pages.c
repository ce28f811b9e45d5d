// Preloaded into the compilers, to put their heaps on huge pages.
//
// GCC chases pointers through more than a gigabyte that it maps by itself, so malloc's settings
// do not reach it, and most kernels give huge pages only to a process that asks. Where they are
// turned off, this changes nothing. It never changes what a compiler writes.

#define _GNU_SOURCE
#include <stdatomic.h>
#include <stddef.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { kPage = 4096, kReadWrite = PROT_READ | PROT_WRITE, kPlain = MAP_PRIVATE | MAP_ANONYMOUS };

// Addresses only: memory is taken when it is touched.
static const size_t kArenaBytes = (size_t)8 << 30;

static char* arena;
static atomic_size_t used;

static void* kernel_mmap(void* at, size_t bytes, int protection, int flags, int file, off_t offset) {
  return (void*)syscall(SYS_mmap, at, bytes, protection, flags, file, offset);
}

__attribute__((constructor)) static void reserve_arena(void) {
  void* start = kernel_mmap(NULL, kArenaBytes, PROT_NONE, kPlain, -1, 0);
  if (start != MAP_FAILED && madvise(start, kArenaBytes, MADV_HUGEPAGE) == 0) {
    arena = start;
  }
}

// A huge page needs 2 MiB of aligned, usable addresses, so this much is opened ahead of the need.
static const size_t kAheadBytes = (size_t)4 << 20;

void* mmap(void* at, size_t bytes, int protection, int flags, int file, off_t offset) {
  if (arena && !at && bytes && bytes < kArenaBytes && protection == kReadWrite && flags == kPlain) {
    size_t rounded = (bytes + kPage - 1) / kPage * kPage;
    size_t start = atomic_fetch_add(&used, rounded);
    if (start + rounded + kAheadBytes <= kArenaBytes &&
        mprotect(arena + start, rounded + kAheadBytes, kReadWrite) == 0) {
      return arena + start;
    }
  }
  return kernel_mmap(at, bytes, protection, flags, file, offset);
}

void* mmap64(void*, size_t, int, int, int, off64_t) __attribute__((alias("mmap")));
