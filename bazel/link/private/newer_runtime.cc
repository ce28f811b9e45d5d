// What code from our GCC needs that neither an older libstdc++ nor a stateless part of ours has.

#include <cxxabi.h>

#include <cstdlib>
#include <exception>
#include <ios>
#include <string>

// <iostream> no longer sets the standard streams up. It names this function instead, to require a
// libstdc++ that does. An older one still needs it done before any other initialiser.
namespace std {
__attribute__((visibility("hidden"))) void ios_base_library_init() {}
}  // namespace std

__attribute__((init_priority(101))) static std::ios_base::Init streams;

// exception_ptr calls this. libstdc++.a has it beside the process's handlers, which must stay shared.
namespace __cxxabiv1 {
[[noreturn]] __attribute__((visibility("hidden"))) void __terminate(std::terminate_handler handler) noexcept {
  handler();
  std::abort();
}
}  // namespace __cxxabiv1

#if __GNUC__ >= 14
// For an exception that leaves a noexcept function. libstdc++.a has it beside the handlers too.
asm(".hidden __cxa_call_terminate");  // GCC declares it itself, and so ignores the attribute.
extern "C" [[noreturn]] void __cxa_call_terminate(void* exception) noexcept {
  if (exception) abi::__cxa_begin_catch(exception);
  std::terminate();
}
#endif

// libstdc++.a has these beside the one empty string of the older ABI, which is known by its address.
#if !_GLIBCXX_USE_CXX11_ABI
template void std::string::reserve();
template std::string::basic_string(const std::string&, const std::allocator<char>&);
template std::string::basic_string(std::string&&, const std::allocator<char>&);
#endif
