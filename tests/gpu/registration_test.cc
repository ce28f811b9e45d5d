// Needs no GPU: the linker routes the kernels' registration with the runtime through this file.

#include <fatbinary_section.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

namespace {

struct FatbinHeader {
  uint32_t magic;
  uint16_t version;
  uint16_t header_bytes;
  uint64_t image_bytes;
};

struct Registrations {
  std::vector<const __fatBinC_Wrapper_t*> fatbins;
  std::string kernels;
};

Registrations& registrations() {
  static Registrations all;
  return all;
}

}  // namespace

extern "C" void** __real___cudaRegisterFatBinary(void* wrapper);

extern "C" void** __wrap___cudaRegisterFatBinary(void* wrapper) {
  registrations().fatbins.push_back(static_cast<const __fatBinC_Wrapper_t*>(wrapper));
  return __real___cudaRegisterFatBinary(wrapper);
}

extern "C" void __wrap___cudaRegisterFunction(void**, const char*, char* name) {
  registrations().kernels += std::string(name) + "\n";
}

TEST(Registration, RuntimeGetsFatbinsThatHoldCode) {
  // One for each plain source, and one for the device link.
  ASSERT_EQ(registrations().fatbins.size(), 3);
  for (const __fatBinC_Wrapper_t* wrapper : registrations().fatbins) {
    const auto* header = reinterpret_cast<const FatbinHeader*>(wrapper->data);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(header) % 8, 0);
    EXPECT_EQ(header->magic, 0xBA55ED50);
    EXPECT_GT(header->image_bytes, 1000);
  }
}

TEST(Registration, RuntimeGetsEveryKernel) {
  for (const char* kernel : {"map_kernelIi", "map_kernelIf", "map_kernelId", "weighted_sum_kernel",
                             "DeviceScanKernel", "DeviceReduceKernel", "triple_kernel"}) {
    EXPECT_NE(registrations().kernels.find(kernel), std::string::npos) << kernel;
  }
}
