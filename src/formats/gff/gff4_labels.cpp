#include "formats/gff/gff4_labels.h"

#include <algorithm>
#include <charconv>

#include "base/sorting.h"
#include "base/strings.h"

namespace erfscope {
namespace {

constexpr std::string_view kLabels =
#include "gff4-labels.tsv.inc"
    ;

bool ends_with_any(std::string_view name, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [&](std::string_view ending) { return ends_with_ignoring_case(name, ending); });
}

struct Label {
  uint32_t id = 0;
  std::string_view name;
};

// By id. The first file that is opened waits for this, so no line is taken apart into strings.
const std::vector<Label>& labels() {
  static const std::vector<Label> kAll = [] {
    std::vector<Label> all;
    for (std::string_view line : split(kLabels, '\n')) {
      Label label;
      if (std::from_chars(line.data(), line.data() + line.size(), label.id).ec != std::errc()) continue;
      line.remove_prefix(line.find('\t') + 1);
      label.name = line.substr(0, line.find('\t'));
      all.push_back(label);
    }
    sort_by(all, [](const Label& a, const Label& b) { return a.id < b.id; });
    return all;
  }();
  return kAll;
}

}  // namespace

std::string_view gff4_label_name(uint32_t label) {
  const auto found = std::ranges::lower_bound(labels(), label, {}, &Label::id);
  return found != labels().end() && found->id == label ? found->name : "";
}

std::optional<uint32_t> gff4_label_named(std::string_view name) {
  for (const Label& label : labels()) {
    if (equals_ignoring_case(label.name, name)) return label.id;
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
