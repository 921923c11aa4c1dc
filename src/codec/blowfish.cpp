#include "codec/blowfish.h"

#include <openssl/blowfish.h>

#include <algorithm>
#include <cstring>

namespace erfscope {
namespace {

// A round waits for the table look-ups of the one before, so one block at a time leaves the processor mostly idle.
// Blocks are independent in ECB mode, and several in step fill the gaps.
constexpr size_t kInterleaved = 5;
// Small enough to stay in the nearest cache between its three passes.
constexpr size_t kPiece = kInterleaved * Blowfish::kBlockSize * 128;

// At a fixed address, a look-up is a single instruction and needs no register.
thread_local std::array<uint32_t, 1024> active_boxes;

uint32_t scramble(uint32_t half) {
  const uint32_t* boxes = active_boxes.data();
  return ((boxes[half >> 24] + boxes[256 + ((half >> 16) & 255)]) ^ boxes[512 + ((half >> 8) & 255)]) +
         boxes[768 + (half & 255)];
}

// The cipher reads its words big-endian. WebAssembly has no instruction to turn one word round, but one for four.
void swap_words(const uint8_t* in, uint8_t* out, size_t size) {
  using Lanes = uint8_t __attribute__((vector_size(16)));
  const auto swap = [&](size_t at, size_t count) {
    Lanes lanes = {};
    std::memcpy(&lanes, in + at, count);
    lanes = __builtin_shufflevector(lanes, lanes, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
    std::memcpy(out + at, &lanes, count);
  };
  size_t at = 0;
  for (; at + sizeof(Lanes) <= size; at += sizeof(Lanes)) swap(at, sizeof(Lanes));
  if (at < size) swap(at, Blowfish::kBlockSize);
}

template <size_t kBlocks>
void run_blocks(const uint32_t* keys, uint8_t* blocks) {
  std::array<uint32_t, kBlocks> left{};
  std::array<uint32_t, kBlocks> right{};
  for (size_t i = 0; i < kBlocks; ++i) {
    std::memcpy(&left[i], blocks + (i * 8), 4);
    std::memcpy(&right[i], blocks + (i * 8) + 4, 4);
    left[i] ^= keys[0];
  }
  // Unrolled, the rounds get reordered block by block, and the gain is lost.
#pragma clang loop unroll(disable)
  for (const uint32_t* key = keys + 1; key != keys + 17; key += 2) {
    for (size_t i = 0; i < kBlocks; ++i) right[i] ^= key[0] ^ scramble(left[i]);
    for (size_t i = 0; i < kBlocks; ++i) left[i] ^= key[1] ^ scramble(right[i]);
  }
  for (size_t i = 0; i < kBlocks; ++i) {
    right[i] ^= keys[17];
    std::memcpy(blocks + (i * 8), &right[i], 4);
    std::memcpy(blocks + (i * 8) + 4, &left[i], 4);
  }
}

void run_piece(const uint32_t* keys, const uint8_t* in, uint8_t* out, size_t size) {
  constexpr size_t kStep = kInterleaved * Blowfish::kBlockSize;
  swap_words(in, out, size);
  size_t at = 0;
  for (; at + kStep <= size; at += kStep) run_blocks<kInterleaved>(keys, out + at);
  for (; at < size; at += Blowfish::kBlockSize) run_blocks<1>(keys, out + at);
  swap_words(out, out, size);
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
  active_boxes = boxes_;
  const size_t size = in.size() - (in.size() % kBlockSize);
  for (size_t at = 0; at < size; at += kPiece) run_piece(keys.data(), &in[at], &out[at], std::min(kPiece, size - at));
}

}  // namespace erfscope
