#include "formats/talk/huffman.h"

#include <map>
#include <set>

#include "base/reader.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

// With the 0 that ends it.
std::vector<uint16_t> utf16_units(std::string_view text) {
  const Bytes bytes = encode_utf16(text);
  std::vector<uint16_t> units((bytes.size() / 2) + 1);
  for (size_t at = 0; at + 1 < units.size(); ++at) units[at] = load<uint16_t>(bytes, 2 * at);
  return units;
}

std::vector<uint32_t> code_for(const std::vector<std::string>& texts) {
  // A code needs two units to tell apart.
  std::map<uint16_t, uint64_t> counts = {{0, 0}, {' ', 0}};
  for (const std::string& text : texts) {
    for (const uint16_t unit : utf16_units(text)) ++counts[unit];
  }
  std::set<std::pair<uint64_t, uint32_t>> waiting;
  for (const auto& [unit, count] : counts) waiting.emplace(count, ~uint32_t{unit});
  std::vector<uint32_t> code;
  while (waiting.size() > 1) {
    const auto first = waiting.extract(waiting.begin()).value();
    const auto second = waiting.extract(waiting.begin()).value();
    waiting.emplace(first.first + second.first, static_cast<uint32_t>(code.size() / 2));
    code.insert(code.end(), {first.second, second.second});
  }
  return code;
}

using BitStrings = std::unordered_map<uint16_t, std::vector<bool>>;

void collect_bits(const std::vector<uint32_t>& code, uint32_t item, std::vector<bool>& way, BitStrings& found) {
  if (static_cast<int32_t>(item) < 0) return void(found[static_cast<uint16_t>(~item)] = way);
  for (const uint32_t bit : {0U, 1U}) {
    way.push_back(bit == 1);
    collect_bits(code, code[(2 * size_t{item}) + bit], way, found);
    way.pop_back();
  }
}

}  // namespace

PackedTexts pack_texts(const std::vector<std::string>& texts) {
  PackedTexts packed{code_for(texts)};
  BitStrings bits_of;
  std::vector<bool> way;
  collect_bits(packed.code, static_cast<uint32_t>((packed.code.size() / 2) - 1), way, bits_of);
  uint32_t count = 0;
  for (const std::string& text : texts) {
    packed.first_bits.push_back(count);
    for (const uint16_t unit : utf16_units(text)) {
      for (const bool bit : bits_of[unit]) {
        if (count % 32 == 0) packed.bits.push_back(0);
        packed.bits.back() |= (bit ? 1U : 0U) << (count++ % 32);
      }
    }
  }
  return packed;
}

}  // namespace erfscope
