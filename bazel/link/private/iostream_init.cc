// With GCC 13, <iostream> no longer sets the standard streams up. It names this function instead,
// to require a libstdc++ that does. An older one still needs it done before any other initialiser.

#include <ios>

namespace std {

__attribute__((visibility("hidden"))) void ios_base_library_init() {}

}  // namespace std

__attribute__((init_priority(101))) static std::ios_base::Init streams;
