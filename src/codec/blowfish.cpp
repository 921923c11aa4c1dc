#include "codec/blowfish.h"

#include <openssl/blowfish.h>

#include <algorithm>
#include <atomic>
#include <cstring>

#include "base/lanes.h"

namespace erfscope {
namespace {

// Blocks are independent in ECB mode, so a piece of many goes through each round together. Most of a round is cutting
// a word into four table offsets, which vectors do for four blocks at once. Only the look-ups are done one by one.
constexpr size_t kBlocks = 64;
constexpr size_t kPiece = kBlocks * Blowfish::kBlockSize;
constexpr size_t kRounds = 16;

using Shorts = uint16_t __attribute__((vector_size(16)));
using Words = uint32_t __attribute__((vector_size(16)));
constexpr size_t kVectors = kBlocks / 4;
// The look-ups run this many vectors ahead of the mixing, so that the processor does both at once.
constexpr size_t kLead = 4;
using Halves = std::array<Words, kVectors>;

// At a fixed address, a look-up is a single instruction and needs no register.
struct Work {
  std::array<uint32_t, 1024> boxes;
  Halves left;
  Halves right;
  std::array<uint32_t, 2 * kBlocks> offsets;  // into the four boxes, for each block: two in a word
  std::array<uint32_t, kBlocks> scrambled;
};
thread_local Work work;

template <typename T>
T read_at(const void* start, size_t offset) {
  T value;
  std::memcpy(&value, static_cast<const uint8_t*>(start) + offset, sizeof(T));
  return value;
}

template <typename T>
void write_at(void* start, size_t offset, T value) {
  std::memcpy(static_cast<uint8_t*>(start) + offset, &value, sizeof(T));
}

void cut_into_offsets(size_t vector, Words words) {
  const auto octets = std::bit_cast<Lanes>(words);
  const auto low = __builtin_convertvector(__builtin_shufflevector(octets, octets, 0, 1, 2, 3, 4, 5, 6, 7), Shorts);
  const auto high =
      __builtin_convertvector(__builtin_shufflevector(octets, octets, 8, 9, 10, 11, 12, 13, 14, 15), Shorts);
  write_at(work.offsets.data(), 32 * vector, low << 2);
  write_at(work.offsets.data(), (32 * vector) + 16, high << 2);
}

uint32_t scramble(size_t block) {
  const auto box = [](size_t number, uint32_t offset) { return read_at<uint32_t>(&work.boxes[256 * number], offset); };
  const uint32_t low = work.offsets[2 * block];
  const uint32_t high = work.offsets[(2 * block) + 1];
  return ((box(0, high >> 16) + box(1, high & 0xFFFF)) ^ box(2, low >> 16)) + box(3, low & 0xFFFF);
}

// The fences keep the values passing through memory, which is quicker than moving them into and out of vectors.
[[gnu::always_inline]] inline void scramble_vector(size_t vector) {
  std::atomic_signal_fence(std::memory_order_seq_cst);
#pragma clang loop unroll(full)
  for (size_t block = 4 * vector; block < 4 * (vector + 1); ++block) work.scrambled[block] = scramble(block);
  std::atomic_signal_fence(std::memory_order_seq_cst);
}

// Unrolled, so that every address is a constant. Its last look-ups are the first of the next round.
[[gnu::noinline]] void run_round(Halves& halves, uint32_t key) {
#pragma clang loop unroll(full)
  for (size_t vector = 0; vector < kVectors; ++vector) {
    scramble_vector((vector + kLead) % kVectors);
    halves[vector] ^= read_at<Words>(work.scrambled.data(), 16 * vector) ^ key;
    cut_into_offsets(vector, halves[vector]);
  }
}

// The cipher reads its words big-endian.
Words swapped(Words words) {
  const auto shorts = std::bit_cast<Shorts>(words);
  const auto halfway = std::bit_cast<Words>((shorts << 8) | (shorts >> 8));
  return (halfway << 16) | (halfway >> 16);
}

void take_in(const uint8_t* in, uint32_t key) {
#pragma clang loop unroll(disable)
  for (size_t vector = 0; vector < kVectors; ++vector) {
    const Words a = swapped(read_at<Words>(in, 32 * vector));
    const Words b = swapped(read_at<Words>(in, (32 * vector) + 16));
    work.left[vector] = __builtin_shufflevector(a, b, 0, 2, 4, 6) ^ key;
    work.right[vector] = __builtin_shufflevector(a, b, 1, 3, 5, 7);
    cut_into_offsets(vector, work.left[vector]);
  }
}

void give_out(uint8_t* out, uint32_t key) {
#pragma clang loop unroll(disable)
  for (size_t vector = 0; vector < kVectors; ++vector) {
    const Words a = swapped(work.right[vector] ^ key);
    const Words b = swapped(work.left[vector]);
    write_at(out, 32 * vector, __builtin_shufflevector(a, b, 0, 4, 1, 5));
    write_at(out, (32 * vector) + 16, __builtin_shufflevector(a, b, 2, 6, 3, 7));
  }
}

[[gnu::noinline]] void run_piece(const uint32_t* keys, const uint8_t* in, uint8_t* out) {
  take_in(in, keys[0]);
  for (size_t vector = 0; vector < kLead; ++vector) scramble_vector(vector);
#pragma clang loop unroll(disable)
  for (size_t round = 1; round <= kRounds; round += 2) {
    run_round(work.right, keys[round]);
    run_round(work.left, keys[round + 1]);
  }
  give_out(out, keys[kRounds + 1]);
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
  work.boxes = boxes_;
  size_t at = 0;
  for (; at + kPiece <= in.size(); at += kPiece) run_piece(keys.data(), &in[at], &out[at]);
  const size_t rest = in.size() - (in.size() % kBlockSize) - at;
  if (rest == 0) return;
  std::array<uint8_t, kPiece> last{};
  std::memcpy(last.data(), &in[at], rest);
  run_piece(keys.data(), last.data(), last.data());
  std::memcpy(&out[at], last.data(), rest);
}

}  // namespace erfscope
