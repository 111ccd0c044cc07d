/* Preloaded into the program under test. LeakSanitizer takes what an unloaded library had allocated
 * for a leak, and cannot say whose it was, so no library is unloaded. */

#include <dlfcn.h>

int
dlclose (void *handle)
{
  return 0;
}
