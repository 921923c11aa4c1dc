#include "formats/gff/gff4_labels.h"

#include <algorithm>
#include <unordered_map>

#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr std::string_view kLabels =
#include "gff4-labels.tsv.inc"
    ;

bool ends_with_any(std::string_view name, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return ends_with_ignoring_case(name, ending); });
}

const std::unordered_map<uint32_t, std::string_view>& label_names() {
  static const auto kNames = [] {
    std::unordered_map<uint32_t, std::string_view> names;
    for (const std::string_view line : split(kLabels, '\n')) {
      const std::vector<std::string_view> cells = split(line, '\t');
      if (const auto id = parse_unsigned(cells[0])) names.emplace(*id, cells[1]);
    }
    return names;
  }();
  return kNames;
}

}  // namespace

std::string_view gff4_label_name(uint32_t label) {
  const auto& names = label_names();
  const auto found = names.find(label);
  return found == names.end() ? "" : found->second;
}

std::optional<uint32_t> gff4_label_named(std::string_view name) {
  for (const auto& [label, known] : label_names()) {
    if (equals_ignoring_case(known, name)) return label;
  }
  return {};
}

Role role_by_name(std::string_view name, bool is_string) {
  if (is_string)
    return ends_with_any(name, {"RESREF", "RESOURCE", "RESOURCE_NAME", "SCRIPT", "ICON"}) ? Role::kResource
                                                                                          : Role::kPlain;
  return ends_with_any(name, {"STRREF", "STRINGID", "STRING_ID", "STRID"}) ? Role::kTalkId : Role::kPlain;
}

}  // namespace erfscope
