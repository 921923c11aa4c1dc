#include "formats/toolset_xml/elements.h"

#include <algorithm>

#include "formats/xml/xml.h"
#include "shapes/tree/tree_path.h"
#include "text/numbers.h"

namespace erfscope {

bool is_toolset_xml(const Document& document, std::string_view root, std::string_view extension) {
  if (!is_xml(document)) return false;
  if (equals_ignoring_case(document.content_type, root)) return true;
  return ends_with_ignoring_case(document.name, cat(".", extension, ".xml")) &&
         slip_distance(document.content_type, root).has_value();
}

Field toolset_root(const Document& document) { return Field(*document.tree)[document.content_type]; }

std::string child_path(std::string_view path, const Field& parent, const Field& child) {
  return join_path(path, path_step(parent.node(), child.node()));
}

std::string element_text(const Field& element) {
  std::string text = element.text();
  for (const Field child : element) {
    if (child.tag() == "text" || child.tag() == "cdata") append(text, child.text(), "\n");
  }
  return text;
}

std::optional<bool> parse_truth(std::string_view word) {
  if (word == "1" || equals_ignoring_case(word, "true")) return true;
  if (word == "0" || equals_ignoring_case(word, "false")) return false;
  return {};
}

Floats parse_numbers(std::string_view text) {
  Floats numbers;
  for (const std::string_view word : split_words(text)) {
    const std::vector<std::string_view> parts = split(word, ',');
    if (parts.size() == 2 && !word.contains('.') && !parts[1].empty()) {
      numbers.push_back(parse_float(cat(parts[0], ".", parts[1])).value_or(0));
      continue;
    }
    for (const std::string_view part : parts) {
      if (!part.empty()) numbers.push_back(parse_float(part).value_or(parse_truth(part) == true ? 1 : 0));
    }
  }
  return numbers;
}

std::optional<size_t> slip_distance(std::string_view written, std::string_view known) {
  const size_t most = std::min<size_t>((known.size() + 2) / 3, 3);
  if (written.size() > known.size() + most || known.size() > written.size() + most) return {};
  std::vector<uint32_t> row(known.size() + 1);
  for (uint32_t column = 0; column < row.size(); ++column) row[column] = column;
  for (const char letter : written) {
    uint32_t diagonal = row[0]++;
    for (size_t column = 1; column < row.size(); ++column) {
      const uint32_t replaced = diagonal + (lower(letter) == lower(known[column - 1]) ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  if (row.back() > most) return {};
  return row.back();
}

}  // namespace erfscope
