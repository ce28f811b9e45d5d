#include <gtest/gtest.h>

#include "tests/rules/ordered/log.h"

TEST(BatchedLibrary, KeepsAnEditedFileInOrder) { EXPECT_EQ(initialised(), "abc"); }
