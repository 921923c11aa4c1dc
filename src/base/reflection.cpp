#include "base/reflection.h"

#include "base/strings.h"

namespace erfscope {
namespace {

// A spelling ends in "[kValue = &kImagined.stored_size]" or "[kValue = erfscope::ErrorKind::kIo]".
std::string_view last_identifier(std::string_view spelling) {
  spelling.remove_suffix(1);
  return spelling.substr(spelling.find_last_of(".:") + 1);
}

}  // namespace

std::string camel_case(std::string_view name) {
  std::string camel;
  for (const std::string_view word : split(name, '_')) {
    const size_t start = camel.size();
    camel += word;
    if (start > 0 && !word.empty() && !is_digit(word[0])) camel[start] = static_cast<char>(word[0] - 'a' + 'A');
  }
  return camel;
}

std::string reflection::member_name(std::string_view spelling) { return camel_case(last_identifier(spelling)); }

std::vector<std::string> reflection::enumerator_names(std::initializer_list<std::string_view> spellings) {
  std::vector<std::string> names;
  for (const std::string_view spelling : spellings) {
    std::string& name = names.emplace_back();
    for (const char letter : last_identifier(spelling).substr(1)) {
      if (letter != lower(letter) && !name.empty()) name += '-';
      name += lower(letter);
    }
  }
  return names;
}

std::string reflection::type_name(std::string_view spelling) {
  spelling.remove_suffix(1);
  std::string name;
  for (const std::string_view part : split(spelling.substr(spelling.rfind(' ') + 1), ':')) {
    const bool is_namespace = part.empty() || part[0] == lower(part[0]);
    if (!is_namespace) name += part;
  }
  return name;
}

}  // namespace erfscope
