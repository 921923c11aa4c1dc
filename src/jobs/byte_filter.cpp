#include "jobs/byte_filter.h"

#include <algorithm>
#include <ranges>

#include "base/lanes.h"
#include "base/pulse.h"
#include "base/reader.h"
#include "base/sorting.h"
#include "base/writer.h"
#include "formats/gff/gff.h"
#include "formats/talk/talk.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

constexpr char32_t kFirstEastAsian = 0x2E80;
constexpr size_t kLongestPattern = 24;    // in characters
constexpr size_t kMostIdsAsPatterns = 3;  // more are quicker to look up at every position
constexpr uint32_t kHashBits = 20;

uint32_t hash_of(uint32_t id) { return (id * 0x9E3779B1U) >> (32 - kHashBits); }

// Each character of the text in all its cases.
std::vector<std::vector<std::string>> spellings_of(std::string_view text) {
  std::vector<char32_t> folded;
  while (!text.empty() && folded.size() < kLongestPattern) folded.push_back(fold_case(take_utf8(text)));
  std::vector<std::vector<std::string>> spellings(folded.size());
  for (size_t at = 0; at < folded.size(); ++at) append_utf8(spellings[at].emplace_back(), folded[at]);
  // A letter's other cases are as long as it is.
  const char32_t end = std::ranges::all_of(folded, [](char32_t one) { return one < 0x80; }) ? 0x80 : kFirstEastAsian;
  for (char32_t other = 'A'; other < end; ++other) {
    const char32_t its_folded = fold_case(other);
    for (size_t at = 0; at < folded.size() && its_folded != other; ++at) {
      if (its_folded == folded[at]) append_utf8(spellings[at].emplace_back(), other);
    }
  }
  return spellings;
}

// Its values may not be stored as they read.
bool is_xml_with_entities(ByteView bytes) {
  return as_text(bytes).substr(0, 64).contains('<') && as_text(bytes).contains('&');
}

}  // namespace

void ByteFilter::add(Pattern pattern) {
  // Files are full of zeros, so those would be poor bytes to test first.
  pattern.last = pattern.bits.size() - 1;
  while (pattern.first + 1 < pattern.last && pattern.bits[pattern.last] == 0) --pattern.last;
  while (pattern.first + 1 < pattern.last && pattern.bits[pattern.first] == 0) ++pattern.first;
  if (!std::ranges::contains(patterns_, pattern)) patterns_.push_back(std::move(pattern));
}

void ByteFilter::add_text(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t character = take_utf8(rest);
    passes_all_ |= std::max(character, fold_case(character)) >= kFirstEastAsian;
  }
  passes_all_ |= text.empty();
  if (passes_all_) return;
  const auto spellings = spellings_of(text);
  const auto add_encoded = [&](Kind kind, const auto& encoded) {
    Pattern pattern{kind};
    for (const std::vector<std::string>& cases : spellings) {
      const size_t start = pattern.bits.size();
      for (const std::string& character : cases) {
        const Bytes bytes = encoded(character).value_or(Bytes());
        if (pattern.bits.size() == start) pattern.bits.insert(pattern.bits.end(), bytes.begin(), bytes.end());
        pattern.mask.resize(pattern.bits.size(), 0xFF);
        for (size_t i = 0; i < bytes.size(); ++i)
          pattern.mask[start + i] &= static_cast<uint8_t>(~(pattern.bits[start + i] ^ bytes[i]));
      }
      if (pattern.bits.size() == start) return;
    }
    for (size_t i = 0; i < pattern.bits.size(); ++i) pattern.bits[i] &= pattern.mask[i];
    // Without the zeros at their ends, both orders of UTF-16 are often one pattern.
    const auto is_idle = [&](size_t at) { return pattern.bits.size() > 2 && pattern.bits[at] == 0; };
    for (; is_idle(pattern.bits.size() - 1); pattern.mask.pop_back()) pattern.bits.pop_back();
    for (; is_idle(0); pattern.mask.erase(pattern.mask.begin())) pattern.bits.erase(pattern.bits.begin());
    add(std::move(pattern));
  };
  for (const NamedCodePage& known : code_pages()) {
    if (is_east_asian(known.page)) continue;
    add_encoded(Kind::kText, [&](const std::string& character) { return encode(character, known.page); });
  }
  for (const Endian endian : {Endian::kLittle, Endian::kBig}) {
    add_encoded(Kind::kUtf16,
                [&](const std::string& character) { return std::optional(encode_utf16(character, endian)); });
  }
}

void ByteFilter::add_exact(Bytes little_endian) {
  const Bytes mask(little_endian.size(), 0xFF);
  add({Kind::kNumber, little_endian, mask});
  std::ranges::reverse(little_endian);
  add({Kind::kNumber, std::move(little_endian), mask});
}

void ByteFilter::add_number(const Matcher& matcher) {
  if (const std::optional<uint64_t> bits = matcher.integer()) {
    // Every width that can hold it has these bytes.
    Bytes bytes = Writer().u64(*bits).take();
    const uint8_t filler = matcher.folded().starts_with('-') ? 0xFF : 0;
    while (bytes.size() > 1 && bytes.back() == filler) bytes.pop_back();
    add_exact(std::move(bytes));
  }
  if (const std::optional<double> number = matcher.number()) {
    add_exact(Writer().f32(matcher.single()).take());
    add_exact(Writer().put(*number).take());
  }
}

void ByteFilter::add_talk_ids(const std::vector<uint32_t>& ids) {
  seeks_ids_ = !ids.empty();
  if (ids.size() <= kMostIdsAsPatterns) {
    for (const uint32_t id : ids) {
      add({Kind::kId, Writer().u32(id).take(), Bytes(4, 0xFF)});
      add({Kind::kBigEndianId, Writer(Endian::kBig).u32(id).take(), Bytes(4, 0xFF)});
    }
    return;
  }
  low_halves_.resize(size_t{1} << 16);
  id_hashes_.resize(size_t{1} << kHashBits);
  for (const uint32_t id : ids) {
    const auto half = static_cast<uint16_t>(id);
    low_halves_[half] = low_halves_[std::byteswap(half)] = 1;
    for (const uint32_t stored : {id, std::byteswap(id)}) {
      ids_.push_back(stored);
      id_hashes_[hash_of(stored)] = true;
    }
  }
  sort_by(ids_, std::less());
}

bool ByteFilter::has_talk_id(ByteView bytes) const {
  // A table in text spells its ids out.
  if (has_magic(bytes, "2DA")) return true;
  if (ids_.empty()) return false;
  const auto starts_between = [&](size_t first, size_t end) {
    for (size_t at = first; at < end && at + 4 <= bytes.size(); ++at) {
      const auto id = load<uint32_t>(bytes, at);
      if (id_hashes_[hash_of(id)] && std::ranges::binary_search(ids_, id)) return true;
    }
    return false;
  };
  // Sixteen positions at a time are tested for an id's low half, which in a big-endian file is two bytes in.
  size_t at = 0;
  for (const uint8_t* is_half = low_halves_.data(); at + kLanes + 2 <= bytes.size(); at += kLanes) {
    uint8_t any = 0;
#pragma clang loop unroll(full)
    for (size_t lane = 0; lane < kLanes; ++lane) any |= is_half[load<uint16_t>(bytes, at + lane)];
    if (any != 0 && starts_between(std::max<size_t>(at, 2) - 2, at + kLanes)) return true;
  }
  return starts_between(std::max<size_t>(at, 2) - 2, bytes.size());
}

// Sixty-four positions at a time are tested on two of the pattern's bytes.
bool ByteFilter::occurs(const Pattern& pattern, ByteView bytes) {
  constexpr size_t kStep = 4 * kLanes;
  const size_t size = pattern.bits.size();
  if (bytes.size() < size) return false;
  const auto matches_at = [&](size_t at) {
    size_t i = 0;
    while (i < size && (bytes[at + i] & pattern.mask[i]) == pattern.bits[i]) ++i;
    return i == size;
  };
  const size_t positions = bytes.size() - size + 1;
  if (positions < kLanes) return std::ranges::any_of(std::views::iota(size_t{0}, positions), matches_at);

  const uint8_t* firsts = &bytes[pattern.first];
  const uint8_t* lasts = &bytes[pattern.last];
  const std::array<uint8_t, 4> ends = {pattern.mask[pattern.first], pattern.bits[pattern.first],
                                       pattern.mask[pattern.last], pattern.bits[pattern.last]};
  const auto candidates = [&](size_t at) {
    return ((lanes_at(firsts + at) & ends[0]) == ends[1]) & ((lanes_at(lasts + at) & ends[2]) == ends[3]);
  };
  const auto has_match = [&](size_t at, uint64_t hits) {
    while (hits != 0 && !matches_at(at + std::countr_zero(hits))) hits &= hits - 1;
    return hits != 0;
  };
  // The last step overlaps the one before.
  for (size_t next = 0; next < positions && positions < kStep; next += kLanes) {
    const size_t at = std::min(next, positions - kLanes);
    if (has_match(at, bits_of(candidates(at)))) return true;
  }
  for (size_t next = 0; next < positions && positions >= kStep; next += kStep) {
    const size_t at = std::min(next, positions - kStep);
    const auto a = candidates(at);
    const auto b = candidates(at + kLanes);
    const auto c = candidates(at + (2 * kLanes));
    const auto d = candidates(at + (3 * kLanes));
    if (bits_of(a | b | c | d) == 0) continue;
    if (has_match(at, bits_of(a) | (bits_of(b) << 16) | (uint64_t{bits_of(c) | (bits_of(d) << 16)} << 32))) return true;
  }
  return false;
}

bool ByteFilter::passes_text(ByteView stored) const {
  return passes_all_ || std::ranges::any_of(patterns_, [&](const Pattern& pattern) {
           return (pattern.kind == Kind::kText || pattern.kind == Kind::kUtf16) && occurs(pattern, stored);
         });
}

bool ByteFilter::passes(ByteView bytes) const {
  const std::optional<RawValues> gff = raw_values_of_gff(bytes);
  if (passes_all_ || (gff ? has_packed_texts(bytes) : is_xml_with_entities(bytes))) return true;
  const RawValues values = gff.value_or(RawValues{bytes, bytes});
  for (const Pattern& pattern : patterns_) {
    if (pattern.kind == Kind::kUtf16 && !values.may_have_utf16) continue;
    if (pattern.kind == Kind::kBigEndianId && !values.may_be_big_endian) continue;
    if (occurs(pattern, pattern.kind == Kind::kText ? values.texts : values.all)) return true;
    if (bytes.size() > kBytesBetweenPulses) pulse(bytes.size());
  }
  return seeks_ids_ && has_talk_id(values.all);
}

}  // namespace erfscope
