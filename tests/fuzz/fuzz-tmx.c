#include "fuzz.h"
#include "support/sc-tile-round-trip.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  sc_test_round_trip_map (data, size, SC_TILE_SYNTAX_XML);
  return 0;
}
