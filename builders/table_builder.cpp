#include "builders/table_builder.h"

#include <map>

#include "base/reader.h"
#include "base/writer.h"
#include "formats/table/columns.h"
#include "text/encoding.h"
#include "text/numbers.h"

namespace erfscope::tables {
namespace {

using gff4::Item;
using gff4::Struct;

Item cell_item(Kind kind, const std::string& text) {
  const auto number = static_cast<int32_t>(parse_signed(text).value_or(0));
  if (kind == kInt) return gff4::i32(number);
  if (kind == kBool) return gff4::u8(number);
  if (kind == kFloat) return gff4::f32(parse_float(text).value_or(0));
  return gff4::text(text.empty() ? std::nullopt : std::optional(text));
}

// With the unit 0 that ends it.
std::vector<uint16_t> units_of(const std::string& text) {
  const Bytes bytes = encode_utf16(text);
  std::vector<uint16_t> units((bytes.size() / 2) + 1);
  for (size_t at = 0; at < bytes.size(); at += 2) units[at / 2] = load<uint16_t>(bytes, at);
  return units;
}

struct HuffmanCode {
  std::vector<int32_t> pairs;
  std::map<int32_t, size_t> places;  // of each unit and pair among the items of `pairs`

  explicit HuffmanCode(const Strings& strings) {
    std::map<int32_t, uint32_t> counts = {{-1, 0}, {-1 - ' ', 0}};
    for (const auto& [id, text] : strings) {
      for (const uint16_t unit : units_of(text)) ++counts[-1 - unit];
    }
    std::multimap<uint32_t, int32_t> by_count;
    for (const auto& [item, count] : counts) by_count.emplace(count, item);
    while (by_count.size() > 1) {
      uint32_t sum = 0;
      for (int side = 0; side < 2; ++side) {
        const auto rarest = by_count.extract(by_count.begin());
        sum += rarest.key();
        places[rarest.mapped()] = pairs.size();
        pairs.push_back(rarest.mapped());
      }
      by_count.emplace(sum, (pairs.size() / 2) - 1);
    }
  }

  void append_bits(std::vector<bool>& bits, uint16_t unit) const {
    std::vector<bool> upwards;
    for (auto place = places.find(-1 - unit); place != places.end(); place = places.find(place->second / 2)) {
      upwards.push_back(place->second % 2 == 1);
    }
    bits.insert(bits.end(), upwards.rbegin(), upwards.rend());
  }
};

}  // namespace

Bytes gda(const std::vector<Heading>& headings, const Cells& rows, const gff4::Header& header) {
  std::vector<Struct> columns;
  for (const Heading& heading : headings) {
    columns.push_back({"colm", {{10001, gff4::u32(gda_column_hash(heading.name))}}});
    if (header.content_version != "V0.1") columns.back().fields.emplace_back(10999, gff4::u8(heading.kind));
  }
  std::vector<Struct> built(rows.size(), {"rows"});
  for (size_t row = 0; row < rows.size(); ++row) {
    for (uint32_t column = 0; column < rows[row].size(); ++column) {
      built[row].fields.emplace_back(10005 + column, cell_item(headings[column].kind, rows[row][column]));
    }
  }
  return gff4::build(header, {"gtop", {{10002, gff4::structs(columns)}, {10003, gff4::structs(built)}}});
}

Bytes binary_2da(const std::vector<std::string>& names, const Cells& rows) {
  Writer out;
  out.text("2DA V2.b\n").text(join(names, "\t")).text("\t").u8(0).u32(rows.size());
  for (size_t row = 0; row < rows.size(); ++row) out.text(cat(row, "\t"));
  Writer pool;
  for (const auto& row : rows) {
    for (const std::string& cell : row) {
      out.u16(pool.size());
      pool.text(cell).u8(0);
    }
  }
  return out.u16(pool.size()).bytes(pool.view()).take();
}

Bytes listed_talk(const Strings& strings) {
  const auto entry = [](uint32_t id, const std::string& text) {
    return Struct{"STRN", {{19002, gff4::u32(id)}, {19003, cell_item(kString, text)}}};
  };
  std::vector<Struct> slots(strings.size() + (strings.size() / 4) + 1, entry(kNoTalkId, ""));
  std::vector<bool> is_taken(slots.size());
  for (const auto& [id, text] : strings) {
    size_t slot = id % slots.size();
    while (is_taken[slot]) slot = (slot + 1) % slots.size();
    is_taken[slot] = true;
    slots[slot] = entry(id, text);
  }
  return gff4::build({"TLK ", "V0.2"}, {"TLK ", {{19001, gff4::structs(slots)}}});
}

Bytes huffman_talk(const Strings& strings, const gff4::Header& header) {
  const HuffmanCode code(strings);
  std::vector<bool> bits;
  std::vector<Struct> entries;
  for (const auto& [id, text] : strings) {
    entries.push_back({"HSTR", {{19004, gff4::u32(id)}, {19005, gff4::u32(bits.size())}}});
    for (const uint16_t unit : units_of(text)) code.append_bits(bits, unit);
  }
  std::vector<Item> pairs(code.pairs.size());
  std::ranges::transform(code.pairs, pairs.begin(), gff4::i32);
  std::vector<Item> words((bits.size() + 31) / 32, gff4::u32(0));
  for (size_t bit = 0; bit < bits.size(); ++bit) words[bit / 32].numbers[0] |= uint64_t{bits[bit]} << (bit % 32);
  return gff4::build(
      header, {"HTLK", {{19006, gff4::structs(entries)}, {19007, gff4::list(pairs)}, {19008, gff4::list(words)}}});
}

Bytes classic_talk(uint32_t language, const std::vector<ClassicString>& strings) {
  Writer out;
  Writer texts;
  out.text("TLK V3.0").u32(language).u32(strings.size()).u32(20 + (40 * strings.size()));
  for (const auto& [text, sound] : strings) {
    out.u32((text.empty() ? 0 : 1) | (sound.empty() ? 0 : 6)).padded(as_bytes(sound), 16).fill(8);
    out.u32(texts.size()).u32(text.size()).f32(sound.empty() ? 0 : 1.5F);
    texts.text(text);
  }
  return out.bytes(texts.view()).take();
}

}  // namespace erfscope::tables
