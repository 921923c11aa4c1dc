#include "builders/gff4_builder.h"

#include <algorithm>
#include <bit>
#include <map>

#include "base/writer.h"
#include "text/encoding.h"

namespace erfscope::gff4 {
namespace {

constexpr uint32_t kList = 0x8000'0000;
constexpr uint32_t kStruct = 0x4000'0000;
constexpr uint32_t kReference = 0x2000'0000;
constexpr uint32_t kGeneric = kReference | 0xFFFF;
constexpr uint32_t kVector3 = 10;
constexpr uint32_t kString = 14;
constexpr uint32_t kTalk = 17;
constexpr uint32_t kNull = 0xFFFFFFFF;

Item floats(uint32_t type, const std::vector<float>& numbers) {
  Item item{type, 4};
  for (const float number : numbers) item.numbers.push_back(std::bit_cast<uint32_t>(number));
  return item;
}

Item list_of(const std::vector<Struct>& structs, Item (*wrap)(Struct)) {
  std::vector<Item> items;
  items.reserve(structs.size());
  for (const Struct& fields : structs) items.push_back(wrap(fields));
  return list(std::move(items));
}

class Builder {
 public:
  explicit Builder(const Header& header) : header_(header), data_(header.endian) {}

  Bytes build(const Struct& root) {
    templates_.emplace_back();
    Template described = describe(root);
    templates_[0] = std::move(described);
    write_struct(root, reserve(templates_[0].size));
    return assemble();
  }

 private:
  struct Template {
    std::string tag;
    std::vector<std::array<uint32_t, 3>> fields;  // label, type word, position
    uint32_t size = 0;
    bool operator==(const Template&) const = default;
  };

  Template describe(const Struct& fields) {
    Template shape{fields.tag};
    for (const auto& [label, item] : fields.fields) {
      shape.fields.push_back({label, word_of(item), shape.size});
      shape.size += size_of(item);
    }
    shape.size = std::max(shape.size, 1U);
    return shape;
  }

  uint32_t template_of(const Struct& fields) {
    if (const auto known = template_by_struct_.find(&fields); known != template_by_struct_.end()) return known->second;
    const Template shape = describe(fields);
    const auto index = static_cast<uint32_t>(std::ranges::find(templates_, shape) - templates_.begin());
    if (index == templates_.size()) templates_.push_back(shape);
    return template_by_struct_[&fields] = index;
  }

  uint32_t word_of(const Item& item) {
    if (item.word == kList) return kList | (item.items.empty() ? 4 : word_of(item.items[0]));
    return item.target ? item.word | template_of(*item.target) : item.word;
  }

  uint32_t size_of(const Item& item) {
    if (item.word == kGeneric || item.word == kTalk) return 8;
    if (item.word == kStruct) return templates_[template_of(*item.target)].size;
    return item.width > 0 && (item.word & kList) == 0 ? item.width * static_cast<uint32_t>(item.numbers.size()) : 4;
  }

  uint32_t reserve(uint32_t size) {
    const uint32_t position = data_.align(4, 0xFF).size();
    data_.fill(size, 0xFF);
    return position;
  }

  uint32_t write_string(const std::string& text) {
    if (header_.shared_strings) {
      const auto index = static_cast<uint32_t>(std::ranges::find(strings_, text) - strings_.begin());
      if (index == strings_.size()) strings_.push_back(text);
      return index;
    }
    // Equal strings are stored once, as the game's own writer does.
    const auto [known, is_new] = string_positions_.emplace(text, reserve(0));
    const Bytes units = encode_utf16(text, header_.endian);
    if (is_new) data_.u32(static_cast<uint32_t>(units.size() / 2) + 1).bytes(units).u16(0);
    return known->second;
  }

  void write_struct(const Struct& fields, uint32_t at) {
    for (const auto& [label, item] : fields.fields) {
      write(item, at);
      at += size_of(item);
    }
  }

  uint32_t write_apart(const Item& item) {
    if (item.word == kString && !header_.shared_strings) return write_string(item.text.value_or(""));
    if (item.target) {
      const auto [known, is_new] = struct_positions_.emplace(item.target.get(), 0);
      if (is_new) write_struct(*item.target, known->second = reserve(templates_[template_of(*item.target)].size));
      return known->second;
    }
    const uint32_t at = reserve(size_of(item));
    write(item, at);
    return at;
  }

  void write_numbers(const Item& item, uint32_t at) {
    for (const uint64_t number : item.numbers) {
      if (item.width == 1) data_.patch(at, static_cast<uint8_t>(number));
      if (item.width == 2) data_.patch(at, static_cast<uint16_t>(number));
      if (item.width == 4) data_.patch(at, static_cast<uint32_t>(number));
      if (item.width == 8) data_.patch(at, number);
      at += item.width;
    }
  }

  uint32_t write_list(const Item& item) {
    const auto count = static_cast<uint32_t>(item.items.size());
    if (count == 0) return kNull;
    // The game pads each 3-float vector of a list to four.
    const uint32_t stride = item.items[0].word == kVector3 ? 16 : size_of(item.items[0]);
    const uint32_t at = reserve(4 + (count * stride));
    data_.patch(at, count);
    for (uint32_t i = 0; i < count; ++i) write(item.items[i], at + 4 + (i * stride));
    return at;
  }

  void write(const Item& item, uint32_t at) {
    if (item.word == kList) {
      data_.patch(at, write_list(item));
    } else if (item.word == kGeneric) {
      if (!item.items.empty()) data_.patch(at, word_of(item.items[0])).patch(at + 4, write_apart(item.items[0]));
    } else if (item.word == kStruct) {
      write_struct(*item.target, at);
    } else if (item.target) {
      data_.patch(at, write_apart(item));
    } else if (item.word == kString) {
      data_.patch(at, item.text ? write_string(*item.text) : kNull);
    } else {
      write_numbers(item, at);
      const uint32_t none = header_.shared_strings ? kNull : 0;
      if (item.word == kTalk) data_.patch(at + 4, item.text ? write_string(*item.text) : none);
    }
  }

  Bytes assemble() const {
    const auto code = [](std::string text) { return text.append(4 - text.size(), ' '); };
    Writer out(header_.endian);
    out.text(header_.shared_strings ? "GFF V4.1" : "GFF V4.0").text(header_.endian == Endian::kBig ? "X360" : "PC  ");
    out.text(code(header_.content_type))
        .text(code(header_.content_version))
        .u32(static_cast<uint32_t>(templates_.size()));
    if (header_.shared_strings) out.u32(static_cast<uint32_t>(strings_.size())).u32(0);
    const uint32_t data_offset_at = out.size();
    uint32_t fields_at = out.u32(0).size() + (16 * static_cast<uint32_t>(templates_.size()));
    for (const Template& shape : templates_) {
      const auto count = static_cast<uint32_t>(shape.fields.size());
      out.text(code(shape.tag)).u32(count).u32(fields_at).u32(shape.size);
      fields_at += 12 * count;
    }
    for (const Template& shape : templates_) {
      for (const auto& [label, word, position] : shape.fields) out.u32(label).u32(word).u32(position);
    }
    if (header_.shared_strings) out.patch(28, out.size());
    for (const std::string& text : strings_) out.text(text).u8(0);
    out.align(16, 0xFF);
    return out.patch(data_offset_at, out.size()).bytes(data_.view()).take();
  }

  const Header& header_;
  Writer data_;
  std::vector<Template> templates_;
  std::vector<std::string> strings_;
  std::map<std::string, uint32_t> string_positions_;
  std::map<const Struct*, uint32_t> struct_positions_;
  std::map<const Struct*, uint32_t> template_by_struct_;
};

}  // namespace

Item u8(uint8_t number) { return {0, 1, {number}}; }
Item i8(int8_t number) { return {1, 1, {static_cast<uint64_t>(number)}}; }
Item u16(uint16_t number) { return {2, 2, {number}}; }
Item i16(int16_t number) { return {3, 2, {static_cast<uint64_t>(number)}}; }
Item u32(uint32_t number) { return {4, 4, {number}}; }
Item i32(int32_t number) { return {5, 4, {static_cast<uint64_t>(number)}}; }
Item u64(uint64_t number) { return {6, 8, {number}}; }
Item i64(int64_t number) { return {7, 8, {static_cast<uint64_t>(number)}}; }
Item f32(float number) { return floats(8, {number}); }
Item f64(double number) { return {9, 8, {std::bit_cast<uint64_t>(number)}}; }
Item vector3(float x, float y, float z) { return floats(kVector3, {x, y, z}); }
Item vector4(float x, float y, float z, float w) { return floats(12, {x, y, z, w}); }
Item quaternion(float x, float y, float z, float w) { return floats(13, {x, y, z, w}); }
Item color(float r, float g, float b, float a) { return floats(15, {r, g, b, a}); }
Item matrix(const std::vector<float>& sixteen) { return floats(16, sixteen); }
Item text(std::optional<std::string> content) { return {.word = kString, .text = std::move(content)}; }
Item talk(uint32_t id, std::optional<std::string> inline_text) { return {kTalk, 4, {id}, std::move(inline_text)}; }

Item in_place(Struct fields) { return {.word = kStruct, .target = std::make_shared<Struct>(std::move(fields))}; }
Item reference(Struct fields) {
  return {.word = kStruct | kReference, .target = std::make_shared<Struct>(std::move(fields))};
}
Item generic(Item held) { return {.word = kGeneric, .items = {std::move(held)}}; }
Item empty_generic() { return {kGeneric}; }

Item list(std::vector<Item> items) { return {.word = kList, .items = std::move(items)}; }

Item bytes(ByteView content) {
  std::vector<Item> items;
  for (const uint8_t byte : content) items.push_back(u8(byte));
  return list(std::move(items));
}

Item structs(const std::vector<Struct>& items) { return list_of(items, in_place); }
Item references(const std::vector<Struct>& items) { return list_of(items, reference); }
Item generics(const std::vector<Struct>& items) {
  return list_of(items, [](Struct fields) { return generic(in_place(std::move(fields))); });
}

Bytes build(const Header& header, const Struct& root) { return Builder(header).build(root); }

}  // namespace erfscope::gff4
