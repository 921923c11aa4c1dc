// libdeflate takes size_t for the machine's word, which in WebAssembly has 32 bits. Its engines have 64, and with such
// words the decompressor refills and copies half as often.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define BUILDING_LIBDEFLATE
#define size_t uint64_t
#include <common_defs.h>
#undef size_t

#include <lib/deflate_decompress.c>
