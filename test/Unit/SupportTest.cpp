//===- SupportTest.cpp - Memo tables and decimals, against plain ones -----===//

#include "Support/Decimal.h"
#include "Support/MemoTable.h"
#include "gtest/gtest.h"

#include <random>

using namespace cairn;

TEST(Decimal, AgreesWithTheLibrary) {
  auto check = [](uint64_t number) {
    char text[maxDecimalLength];
    ASSERT_EQ(std::string(text, writeDecimal(text, number)),
              std::to_string(number));
  };
  // Each half of the eight digits takes every value.
  for (uint64_t half = 0; half != 10'000; ++half) {
    check(half);
    check(half * 10'000 + (9'999 - half));
  }
  for (uint64_t power = 1; power < UINT64_MAX / 10; power *= 10) {
    check(power - 1);
    check(power);
  }
  check(UINT64_MAX);
}

TEST(MemoTable, NeverGivesTheAnswerOfAnotherKey) {
  std::mt19937 random(1);
  MemoTable<uint64_t> table;
  unsigned numHits = 0;
  for (unsigned step = 0; step != 200'000; ++step) {
    // There are more keys than places, and some are prefixes of others.
    uint64_t number = random() % 10'000;
    MemoKey::Storage storage;
    MemoKey key(storage);
    key.add(number / 4);
    for (uint64_t index = 0; index != number % 4; ++index)
      key.add(uint64_t(0));
    if (const uint64_t *answer = table.find(key)) {
      ASSERT_EQ(*answer, number);
      ++numHits;
    } else if (table.noteMiss(key.hash())) {
      table.insert(key, number);
    }
  }
  EXPECT_GT(numHits, 20'000u);
}
