// Decrypts the same bytes with the product's loop and with OpenSSL's, turn by turn, and prints each one's milliseconds
// as JSON.
#include <openssl/blowfish.h>

#include <chrono>
#include <cstdio>
#include <random>

#include "codec/blowfish.h"
#include "text/json.h"

namespace erfscope {
namespace {

constexpr size_t kBytes = 16U << 20;
constexpr size_t kStep = 64U << 10;
constexpr int kTurns = 9;

// In steps, because an engine swaps in its optimised code only between calls.
template <typename Work>
double milliseconds_of(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  for (size_t at = 0; at < kBytes; at += kStep) work(at);
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

[[gnu::noinline]] void decrypt_with_openssl(const BF_KEY& schedule, const uint8_t* in, uint8_t* out) {
  for (size_t at = 0; at < kStep; at += BF_BLOCK) BF_ecb_encrypt(in + at, out + at, &schedule, BF_DECRYPT);
}

bool compare() {
  const ByteView key = as_bytes("benchmark");
  const Blowfish cipher(key);
  BF_KEY schedule;
  BF_set_key(&schedule, static_cast<int>(key.size()), key.data());
  Bytes input(kBytes);
  std::minstd_rand random(1);
  for (uint8_t& byte : input) byte = static_cast<uint8_t>(random() >> 8);

  Bytes ours(kBytes);
  Bytes theirs(kBytes);
  Json json;
  json.begin_object().member("bytes", kBytes).key("turns").begin_array();
  for (int turn = 0; turn < kTurns; ++turn) {
    json.begin_array();
    json.value(milliseconds_of(
        [&](size_t at) { cipher.decrypt(ByteView(input).subspan(at, kStep), ByteSpan(ours).subspan(at, kStep)); }));
    json.value(milliseconds_of([&](size_t at) { decrypt_with_openssl(schedule, &input[at], &theirs[at]); }));
    json.end_array();
  }
  std::puts(json.end_array().end_object().take().c_str());
  return ours == theirs;
}

}  // namespace
}  // namespace erfscope

int main() { return erfscope::compare() ? 0 : 1; }
