// Runs the checks as machine code and through PTX alone, and sees where the JIT cache goes. Then
// compares PyTorch's kernels with nvcc's.
// Exits 0 if all is well, 1 if not, and 77 on a machine without a GPU.
//
// The driver reads its settings once, so each run is a process of its own.

#include <cuda_runtime_api.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <map>
#include <string>

#include "tests/gpu/checks.h"

namespace {

namespace fs = std::filesystem;

using Environment = std::map<std::string, std::string>;

constexpr int kNoGpu = 77;

int describe_gpu() {
  cudaDeviceProp gpu;
  if (const cudaError_t status = cudaGetDeviceProperties(&gpu, 0); status != cudaSuccess) {
    std::printf("SKIPPED: no GPU to run on: %s.\n", cudaGetErrorString(status));
    return kNoGpu;
  }
  std::printf("%s, compute capability %d.%d\n", gpu.name, gpu.major, gpu.minor);
  return 0;
}

int run_each(std::initializer_list<std::pair<const char*, void (*)()>> checks) {
  int failed = 0;
  for (const auto& [name, check] : checks) {
    try {
      check();
      std::printf("  ok      %s\n", name);
    } catch (const std::exception& error) {
      std::printf("  FAILED  %s: %s\n", name, error.what());
      cudaGetLastError();  // Or the next check would report it again.
      failed = 1;
    }
  }
  return failed;
}

int run_checks() {
  return run_each({
      {"templates", check_templates}, {"device variables", check_device_variables},
      {"CUB", check_cub},             {"Thrust", check_thrust},
      {"rdc", check_relocatable_code},
  });
}

int run_comparisons() {
  return run_each({{"softmax", check_softmax}, {"flash attention", check_attention}});
}

int in_child(int (*function)(), const Environment& environment) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    for (const auto& [name, value] : environment) {
      setenv(name.c_str(), value.c_str(), 1);
    }
    std::exit(function());
  }
  int status = 0;
  const bool exited = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
  return exited ? WEXITSTATUS(status) : 1;
}

// An index alone holds no code.
bool has_cached_code(const fs::path& folder) {
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file() && entry.path().filename() != "index") {
      return true;
    }
  }
  return false;
}

bool report(bool holds, const std::string& claim) {
  std::printf("  %s  %s\n", holds ? "ok    " : "FAILED", claim.c_str());
  return holds;
}

// A run with an empty home and cache under `folder`.
bool run(const char* title, const fs::path& folder, bool ptx, bool caching) {
  const fs::path home = folder / "home";
  const fs::path cache = folder / "cache";
  fs::create_directories(home);
  fs::create_directories(cache);
  std::printf("%s\n", title);
  bool passed = 0 == in_child(run_checks, {
                                              {"HOME", home},
                                              {"CUDA_CACHE_PATH", cache},
                                              {"CUDA_CACHE_DISABLE", caching ? "0" : "1"},
                                              {"CUDA_CACHE_MAXSIZE", "268435456"},
                                              {"CUDA_DISABLE_PTX_JIT", ptx ? "0" : "1"},
                                              {"CUDA_FORCE_PTX_JIT", ptx ? "1" : "0"},
                                          });
  if (ptx) {
    passed &= report(has_cached_code(cache) == caching,
                     (caching ? "the JIT cache is in " : "nothing is cached in ") + cache.string());
  }
  return report(!fs::exists(home / ".nv/ComputeCache"), "no JIT cache is under HOME") && passed;
}

// Inside the cache folder that the build chose, if it did, to show that the driver can write there.
fs::path make_scratch_folder() {
  const char* chosen = std::getenv("CUDA_CACHE_PATH");
  const fs::path parent = chosen && *chosen ? fs::path(chosen) : fs::temp_directory_path();
  fs::create_directories(parent);
  std::string name = parent / "smoke-XXXXXX";
  if (!mkdtemp(name.data())) {
    throw fs::filesystem_error("cannot make a folder", name, {errno, std::generic_category()});
  }
  return name;
}

}  // namespace

int main() try {
  if (const int status = in_child(describe_gpu, {{"CUDA_CACHE_DISABLE", "1"}})) {
    return status;
  }
  const fs::path scratch = make_scratch_folder();
  bool passed = run("Machine code alone", scratch / "native", /*ptx=*/false, /*caching=*/true);
  passed &= run("PTX alone", scratch / "ptx", /*ptx=*/true, /*caching=*/true);
  passed &= run("PTX alone, cache off", scratch / "uncached", /*ptx=*/true, /*caching=*/false);
  std::puts("PyTorch's kernels beside nvcc's");
  passed &= 0 == in_child(run_comparisons, {{"CUDA_CACHE_DISABLE", "1"}});
  fs::remove_all(scratch);
  std::puts(passed ? "PASSED" : "FAILED");
  return passed ? 0 : 1;
} catch (const std::exception& error) {
  std::printf("FAILED: %s\n", error.what());
  return 1;
}
