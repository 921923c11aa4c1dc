#include "codec/blowfish.h"

#include <openssl/blowfish.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace erfscope {
namespace {

// A round waits for the table look-ups of the one before, so one block at a time leaves the processor mostly idle.
// Blocks are independent in ECB mode, and several in step fill the gaps.
constexpr size_t kInterleaved = 4;

uint32_t scramble(const uint32_t* boxes, uint32_t half) {
  return ((boxes[half >> 24] + boxes[256 + ((half >> 16) & 255)]) ^ boxes[512 + ((half >> 8) & 255)]) +
         boxes[768 + (half & 255)];
}

template <size_t kBlocks>
void run_blocks(const uint32_t* boxes, const uint32_t* keys, const uint8_t* in, uint8_t* out) {
  std::array<uint32_t, kBlocks> left{};
  std::array<uint32_t, kBlocks> right{};
  for (size_t i = 0; i < kBlocks; ++i) {
    std::memcpy(&left[i], in + (i * 8), 4);
    std::memcpy(&right[i], in + (i * 8) + 4, 4);
    left[i] = std::byteswap(left[i]) ^ keys[0];
    right[i] = std::byteswap(right[i]);
  }
  // Unrolled, the rounds get reordered block by block, and the gain is lost.
#pragma clang loop unroll(disable)
  for (const uint32_t* key = keys + 1; key != keys + 17; key += 2) {
    for (size_t i = 0; i < kBlocks; ++i) right[i] ^= key[0] ^ scramble(boxes, left[i]);
    for (size_t i = 0; i < kBlocks; ++i) left[i] ^= key[1] ^ scramble(boxes, right[i]);
  }
  for (size_t i = 0; i < kBlocks; ++i) {
    const std::array<uint32_t, 2> block = {std::byteswap(right[i] ^ keys[17]), std::byteswap(left[i])};
    std::memcpy(out + (i * 8), block.data(), 8);
  }
}

}  // namespace

Blowfish::Blowfish(ByteView key) {
  BF_KEY schedule;
  BF_set_key(&schedule, static_cast<int>(key.size()), key.data());
  std::ranges::copy(schedule.S, boxes_.begin());
  std::ranges::copy(schedule.P, forward_.begin());
  std::ranges::reverse_copy(schedule.P, backward_.begin());
}

void Blowfish::run(const RoundKeys& keys, ByteView in, ByteSpan out) const {
  size_t at = 0;
  for (; at + (kInterleaved * kBlockSize) <= in.size(); at += kInterleaved * kBlockSize) {
    run_blocks<kInterleaved>(boxes_.data(), keys.data(), &in[at], &out[at]);
  }
  for (; at + kBlockSize <= in.size(); at += kBlockSize) run_blocks<1>(boxes_.data(), keys.data(), &in[at], &out[at]);
}

}  // namespace erfscope
