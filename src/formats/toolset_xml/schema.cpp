#include "formats/toolset_xml/schema.h"

#include "base/reflection.h"
#include "base/strings.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

ValueType value_type_named(std::string_view word) {
  const auto kind = enumerator_named<ValueType::Kind>(word).value_or(ValueType::Kind::kNumber);
  return {kind, kind == ValueType::Kind::kBox ? 8 : parse_unsigned(word).value_or(1)};
}

void add_member(SchemaElement& element, std::string_view word) {
  const char mark = word.back();
  const bool is_optional = mark == '?' || mark == '*';
  const bool repeats = mark == '*' || mark == '+';
  const std::vector<std::string_view> parts =
      split(word.substr(0, word.size() - (is_optional || repeats ? 1 : 0)), ':');
  const auto type = parts.size() > 1 ? std::optional(value_type_named(parts[1])) : std::nullopt;
  element.members.push_back({parts[0], type, !is_optional, repeats});
}

void add_word(const Schema& schema, SchemaElement& element, std::string_view word) {
  const std::string_view value = word.substr(word.find('=') + 1);
  if (word == "node" || word == "part") {
    element.is_node = word == "node";
    element.fits_any_node = true;
  } else if (word.starts_with("text=")) {
    element.text = value_type_named(value);
  } else if (word.starts_with("deprecated=")) {
    element.successor = value;
    element.members = schema.find(value)->members;
  } else if (word.contains('|') || word.contains('&')) {
    const bool is_pair = word.contains('&');
    (is_pair ? element.pair : element.alternatives) = word;
    for (const std::string_view name : split(word, is_pair ? '&' : '|'))
      element.members.push_back({name, {}, false, true});
  } else {
    add_member(element, word);
  }
}

}  // namespace

Schema::Schema(std::string_view rules) {
  for (const std::string_view line : split_lines(rules)) {
    if (line.starts_with('#')) continue;
    for (const std::string_view word : split_words(line)) {
      if (word.data() == line.data()) {
        elements.push_back({word});
      } else {
        add_word(*this, elements.back(), word);
      }
    }
  }
}

const SchemaElement* Schema::find(std::string_view name) const {
  for (const SchemaElement& element : elements) {
    if (element.name == name) return &element;
  }
  return nullptr;
}

}  // namespace erfscope
