// An allocator that hands out pieces of one array, and a program that calls the
// function in squares.mlir.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static _Alignas(16) char arena[4096];
static size_t used;
static int live;

void *arena_alloc(size_t size) {
  if (size > sizeof arena - used)
    abort();
  void *piece = arena + used;
  used += (size + 15) / 16 * 16;
  ++live;
  return piece;
}

// The room comes back all at once, when the last piece does.
void arena_free(void *piece) {
  if (piece && --live == 0)
    used = 0;
}

int64_t sum_of_squares(int64_t count);

int main(void) {
  // Together these need more room than there is, so the frees matter.
  for (int64_t count = 100; count <= 400; count += 100)
    printf("%lld: %lld\n", (long long)count, (long long)sum_of_squares(count));
  printf("live: %d\n", live);
  return 0;
}
