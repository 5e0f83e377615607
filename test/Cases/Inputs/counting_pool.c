/* An allocator that logs each call, and stops at a pointer that it never gave.
 */

#include <stdio.h>
#include <stdlib.h>

enum { MaxBlocks = 4096 };
static void *blocks[MaxBlocks];

/* NOLINTNEXTLINE(readability-identifier-naming): the name that tests use. */
void *pool_alloc(size_t size) {
  fputs("pool_alloc\n", stderr);
  for (int i = 0; i != MaxBlocks; ++i)
    if (!blocks[i])
      return blocks[i] = malloc(size);
  abort();
}

/* NOLINTNEXTLINE(readability-identifier-naming): the name that tests use. */
void pool_free(void *pointer) {
  fputs("pool_free\n", stderr);
  for (int i = 0; i != MaxBlocks; ++i)
    if (blocks[i] == pointer) {
      blocks[i] = NULL;
      free(pointer);
      return;
    }
  abort();
}
