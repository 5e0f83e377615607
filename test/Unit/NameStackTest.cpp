//===- NameStackTest.cpp - The table of names, against a plain list -------===//

#include "Text/Parse/NameStack.h"
#include "gtest/gtest.h"

#include <random>

using namespace cairn;

TEST(NameStack, FindsTheNewestEntryAsItGrowsAndShrinks) {
  std::vector<std::string> names;
  for (StringRef stem : {"%a", "%b_", "^a_name_of_several_words"})
    for (unsigned number = 0; number != 2000; ++number)
      names.push_back(stem.str() + std::to_string(number));

  std::mt19937 random(1);
  NameStack stack;
  std::vector<size_t> pushed;
  std::vector<std::vector<uint32_t>> positions(names.size());
  for (unsigned step = 0; step != 100000; ++step) {
    size_t which = random() % names.size();
    ASSERT_EQ(stack.find(names[which]), positions[which].empty()
                                            ? NameStack::none
                                            : positions[which].back());
    ASSERT_EQ(stack.push(names[which]), pushed.size());
    positions[which].push_back(pushed.size());
    pushed.push_back(which);
    if (random() % 3000 != 0)
      continue;
    stack.truncate(random() % stack.size());
    for (; pushed.size() != stack.size(); pushed.pop_back())
      positions[pushed.back()].pop_back();
  }
}
