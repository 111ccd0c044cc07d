#pragma once

#include <stddef.h>
#include <stdint.h>

/* Each target defines this, and aborts when a check fails. It returns 0. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
