#include "game/labels.h"

#include "base/strings.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

constexpr std::string_view kLabelRows =
#include "game-labels.tsv.inc"
    ;

}  // namespace

const std::map<std::string_view, Labels>& built_in_labels() {
  static const auto kAll = [] {
    std::map<std::string_view, Labels> all;
    for (const std::string_view line : split_lines(kLabelRows)) {
      const std::vector<std::string_view> cells = split(line, '\t');
      if (const auto id = cells.size() == 3 ? parse_signed(cells[1]) : std::nullopt) all[cells[0]][*id] = cells[2];
    }
    return all;
  }();
  return kAll;
}

std::string_view built_in_label(std::string_view table, int64_t id) {
  const auto labels = built_in_labels().find(table);
  if (labels == built_in_labels().end()) return {};
  const auto found = labels->second.find(id);
  return found == labels->second.end() ? "" : found->second;
}

}  // namespace erfscope
