#include "formats/layout/layout.h"

#include <algorithm>
#include <array>

#include "text/numbers.h"

namespace erfscope {
namespace {

using enum Primitive::Coding;
using enum Primitive::Use;

constexpr auto kPrimitives = std::to_array<Primitive>({
    {"u8", "uint8", kUnsigned, 1},
    {"u16", "uint16", kUnsigned, 2},
    {"u32", "uint32", kUnsigned, 4},
    {"i32", "int32", kSigned, 4},
    {"f32", "float32", kFloat, 4},
    {"bool", "bool", kUnsigned, 1, 1, kTruth},
    {"vec2", "vector2", kFloat, 4, 2},
    {"vec3", "vector3", kFloat, 4, 3},
    {"vec4", "vector4", kFloat, 4, 4},
    {"rgb", "color3", kFloat, 4, 3, kPlain, Role::kColor},
    {"rgba", "color4", kFloat, 4, 4, kPlain, Role::kColor},
    {"mat3", "matrix3", kFloat, 4, 9},
    {"mat4", "matrix4", kFloat, 4, 16},
    {"half3", "half3", kHalf, 2, 3},
    {"u8x4", "uint8x4", kUnsigned, 1, 4},
    {"u16x3", "triangle", kUnsigned, 2, 3},
    {"u32x3", "triangle", kUnsigned, 4, 3},
    {"ref", "ref", kSigned, 4, 1, kChild},
    {"ptr", "pointer", kSigned, 4, 1, kPointer},
    {"sidx", "string", kSigned, 4, 1, kStringIndex},
    {"pathidx", "string", kSigned, 4, 1, kStringIndex, Role::kResource},
    {"str", "string", kText, 4},
    {"bstr", "string", kText, 1},
    {"path", "string", kText, 4, 1, kPlain, Role::kResource},
    {"variant", "string", kText, 4, 1, kVariant},
    {"line", "string", kLine, 0},
    {"pad", "padding", kPadding, 1},
});

// Cuts off and returns what follows the mark.
std::string_view take_after(std::string_view& text, char mark) {
  const size_t at = text.find(mark);
  if (at == std::string_view::npos) return {};
  const std::string_view rest = text.substr(at + 1);
  text = text.substr(0, at);
  return rest;
}

std::string spelled(std::string_view word) {
  std::string text(word);
  if (std::ranges::any_of(text, [](char c) { return c >= 'a'; })) std::ranges::replace(text, '_', ' ');
  return text;
}

// One word of a meaning.
struct Term {
  uint32_t first = 0;
  uint32_t last = UINT32_MAX;
  std::string_view name;
  std::string_view further;

  void advance(std::string_view word) {
    first = ++last;
    name = word;
    if (word.contains(':')) {
      name = take_after(word, ':');
      const std::string_view end = take_after(word, '-');
      first = static_cast<uint32_t>(parse_unsigned(word).value_or(0));
      last = static_cast<uint32_t>(parse_unsigned(end).value_or(first));
    }
    further = take_after(name, '/');
  }
};

}  // namespace

Layouts::Layouts(std::string_view text) {
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with('#')) continue;
    for (const std::string_view word : split_words(line)) {
      if (word.data() == line.data()) {
        entries_.emplace_back(word);
      } else {
        add_word(entries_.back(), word);
      }
    }
  }
}

void Layouts::add_word(RecordLayout& entry, std::string_view word) const {
  if (word.size() == 1 || !entry.words.empty()) {
    entry.words.push_back(word);
  } else if (word.starts_with('<')) {
    const RecordLayout* base = find(word.substr(1));
    entry.members = base->members;
    entry.can_refer = base->can_refer;
  } else {
    Member& member = entry.members.emplace_back();
    member.condition = take_after(word, '?');
    member.meaning = take_after(word, '/');
    member.count = take_after(word, '[');
    take_after(member.count, ']');
    const std::string_view type = take_after(word, ':');
    member.name = word;
    member.record = find(type);
    for (const Primitive& primitive : kPrimitives) {
      if (type != primitive.token) continue;
      member.primitive = &primitive;
      member.can_refer = primitive.use > kTruth || primitive.role == Role::kResource;
    }
    if (member.record != nullptr) member.can_refer = member.record->can_refer;
    member.list_type = cat(member.primitive != nullptr ? member.primitive->name : type, "[]");
    entry.can_refer = entry.can_refer || member.can_refer;
  }
}

const RecordLayout* Layouts::find(std::string_view name) const {
  const RecordLayout* partial = nullptr;
  for (const RecordLayout& entry : entries_) {
    if (!entry.words.empty()) continue;
    if (entry.name == name) return &entry;
    if (entry.is_partial() && matches_glob(name, entry.name)) partial = &entry;
  }
  return partial;
}

std::string Layouts::explain(std::string_view meaning, uint32_t number, uint32_t place) const {
  const auto entry = std::ranges::find_if(
      entries_, [&](const RecordLayout& one) { return one.name == meaning && !one.words.empty(); });
  if (entry == entries_.end()) return {};
  const char kind = entry->words[0][0];
  if (kind == '@') number = place;
  std::vector<std::string> names;
  Term term;
  for (const std::string_view word : std::span(entry->words).subspan(1)) {
    term.advance(word);
    const uint32_t value = kind == '&' ? (number >> term.first) & ((2U << (term.last - term.first)) - 1) : number;
    const bool applies = kind == '&' ? value != 0 || !term.further.empty() : value >= term.first && value <= term.last;
    if (!applies) continue;
    std::string detail = explain(term.further, value);
    if (detail.empty() && kind == '&' && term.last > term.first) detail = cat(value);
    names.emplace_back(trim(cat(spelled(term.name), " ", detail)));
  }
  return join(names, ", ");
}

}  // namespace erfscope
