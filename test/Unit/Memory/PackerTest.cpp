//===- PackerTest.cpp - Checks packings of random problems ----------------===//

#include "Memory/Pack/Packer.h"

#include "gtest/gtest.h"

#include <numeric>
#include <random>

using namespace cairn::packing;

/// Compares each pair, and shares no code with the packers.
static void expectValid(const std::vector<Item> &items,
                        const Packing &packing) {
  ASSERT_EQ(packing.offsets.size(), items.size());
  for (size_t i = 0; i != items.size(); ++i) {
    uint64_t start = packing.offsets[i], end = start + items[i].size;
    ASSERT_EQ(start % items[i].alignment, 0U);
    ASSERT_LE(end, packing.size);
    ASSERT_TRUE(!items[i].isAtBottom || start == 0);
    for (size_t j = 0; j != i; ++j)
      ASSERT_TRUE(std::max(items[i].first, items[j].first) >
                      std::min(items[i].last, items[j].last) ||
                  std::max(start, packing.offsets[j]) >=
                      std::min(end, packing.offsets[j] + items[j].size));
  }
}

static std::vector<Item> randomItems(std::mt19937 &random, size_t count) {
  std::vector<Item> items(count);
  for (Item &item : items) {
    item.first = random() % count;
    item.last = item.first + random() % 6;
    item.size = random() % 20;
    item.alignment = 1U << random() % 3;
  }
  items.front().isAtBottom = random() % 2 == 0;
  return items;
}

/// Some order of dropping the items onto each other gives a smallest packing.
static uint64_t findOptimum(const std::vector<Item> &items) {
  std::vector<size_t> order(items.size());
  std::iota(order.begin(), order.end(), 0);
  uint64_t best = UINT64_MAX;
  do {
    std::vector<uint64_t> heights(items.size() + 6);
    for (size_t index : order) {
      const Item &item = items[index];
      auto first = heights.begin() + item.first,
           last = heights.begin() + item.last + 1;
      if (item.size != 0)
        std::fill(first, last,
                  (*std::max_element(first, last) + item.alignment - 1) /
                          item.alignment * item.alignment +
                      item.size);
    }
    best = std::min(best, *std::max_element(heights.begin(), heights.end()));
  } while (std::next_permutation(
      order.begin() + (items.front().isAtBottom ? 1 : 0), order.end()));
  return best;
}

TEST(Packer, NoTwoLiveItemsShareBytes) {
  std::mt19937 random(1); // NOLINT(*-msc*,*-random-generator-seed): the same
                          // problems each time.
  for (size_t count = 1; count != 40; ++count) {
    std::vector<Item> items = randomItems(random, count);
    Packing packing = pack(items);
    expectValid(items, packing);
    EXPECT_GE(packing.size, findPeak(items).bytes);
  }
}

TEST(Packer, LongChainIsTight) {
  std::minstd_rand random(1); // NOLINT(*-msc*,*-random-generator-seed): the
                              // same problem each time.
  std::vector<Item> items(5000);
  for (unsigned layer = 0; layer != items.size(); ++layer)
    items[layer] = {layer, layer + 1, 16 * (1 + random() % 256), 16};
  Packing packing = pack(items);
  expectValid(items, packing);
  EXPECT_LE(packing.size * 100, findPeak(items).bytes * 103);
}

TEST(Packer, SearchFindsTheOptimum) {
  std::mt19937 random(2); // NOLINT(*-msc*,*-random-generator-seed): the same
                          // problems each time.
  for (int round = 0; round != 200; ++round) {
    std::vector<Item> items = randomItems(random, 6);
    uint64_t optimum = findOptimum(items);
    Packing packing = packWithin(items, optimum, 10'000'000);
    expectValid(items, packing);
    EXPECT_EQ(packing.size, optimum);
  }
}
