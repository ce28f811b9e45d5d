#include "tests/rules/ordered/log.h"

static const std::string after_b = initialised() += "b";
