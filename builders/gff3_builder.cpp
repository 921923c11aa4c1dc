#include "builders/gff3_builder.h"

#include <algorithm>
#include <map>

#include "base/writer.h"

namespace erfscope::gff3 {
namespace {

constexpr uint32_t kStruct = 14;
constexpr uint32_t kList = 15;

uint32_t length_of(std::string_view text) { return static_cast<uint32_t>(text.size()); }

class Builder {
 public:
  uint32_t add_struct(const Fields& members, uint32_t id) {
    const uint32_t at = structs_.size();
    structs_.u32(id).u32(0).u32(static_cast<uint32_t>(members.size()));
    Writer indices;
    for (const Labelled& member : members) {
      const uint32_t field = add_field(member);
      indices.u32(field);
      structs_.patch(at + 4, field);
    }
    if (members.size() > 1) {
      structs_.patch(at + 4, indices_.size());
      indices_.bytes(indices.view());
    }
    return at / 12;
  }

  void write(Writer& out) const {
    const std::array<std::pair<const Writer*, uint32_t>, 6> blocks = {
        {{&structs_, 12}, {&fields_, 12}, {&labels_, 16}, {&values_, 1}, {&indices_, 1}, {&lists_, 1}}};
    uint32_t offset = 56;
    for (const auto& [block, unit] : blocks) {
      out.u32(offset).u32(block->size() / unit);
      offset += block->size();
    }
    for (const auto& [block, unit] : blocks) out.bytes(block->view());
  }

 private:
  uint32_t add_field(const Labelled& member) {
    const auto [label, is_new] = label_indices_.emplace(member.label, labels_.size() / 16);
    if (is_new) labels_.padded(as_bytes(member.label), 16);
    const uint32_t word = word_of(member.item);
    return (fields_.u32(member.item.type).u32(label->second).u32(word).size() / 12) - 1;
  }

  uint32_t word_of(const Item& item) {
    if (item.type == kStruct) return add_struct(item.structs[0], item.word);
    if (item.type == kList) {
      Writer indices;
      for (const Fields& members : item.structs) indices.u32(add_struct(members, item.word));
      const uint32_t at = lists_.size();
      lists_.u32(indices.size() / 4).bytes(indices.view());
      return at;
    }
    if (item.data.empty()) return item.word;
    const auto [value, is_new] = value_offsets_.emplace(item.data, values_.size());
    if (is_new) values_.bytes(item.data);
    return value->second;
  }

  Writer structs_, fields_, labels_, values_, indices_, lists_;
  std::map<std::string, uint32_t> label_indices_;
  std::map<Bytes, uint32_t> value_offsets_;
};

}  // namespace

Item u8(uint8_t number) { return {0, number}; }
Item u32(uint32_t number) { return {4, number}; }
Item i32(int32_t number) { return {5, static_cast<uint32_t>(number)}; }
Item f32(float number) { return {8, std::bit_cast<uint32_t>(number)}; }
Item text(std::string_view content) { return {10, 0, Writer().u32(length_of(content)).text(content).take()}; }
Item resource(std::string_view name) {
  return {11, 0, Writer().u8(static_cast<uint8_t>(name.size())).text(name).take()};
}

Item localized(uint32_t talk_id, const std::vector<std::pair<uint32_t, std::string>>& texts) {
  Writer out;
  out.u32(0).u32(talk_id).u32(static_cast<uint32_t>(texts.size()));
  for (const auto& [language, content] : texts) out.u32(language).u32(length_of(content)).text(content);
  return {12, 0, out.patch(0, out.size() - 4).take()};
}

Item nested(Fields fields, uint32_t id) { return {kStruct, id, {}, {std::move(fields)}}; }
Item list(std::vector<Fields> structs, uint32_t id) { return {kList, id, {}, std::move(structs)}; }

Bytes build(std::string_view content_type, const Fields& root, std::string_view version) {
  Builder builder;
  builder.add_struct(root, 0xFFFFFFFF);
  Writer out;
  out.text(content_type).fill(4 - content_type.size(), ' ').text(version);
  builder.write(out);
  return out.take();
}

}  // namespace erfscope::gff3
