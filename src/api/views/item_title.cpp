#include "api/views/item_title.h"

#include "shapes/tree/field.h"

namespace erfscope::api {
namespace {

// How the names of telling fields end, the best first.
constexpr auto kTellingNames = std::to_array<std::string_view>({"name", "tag", "resref", "res", "label", "uid"});
constexpr uint32_t kFieldsLookedAt = 150;
constexpr uint32_t kNumbersLookedUp = 4;

}  // namespace

std::string title_of_item(Session& session, ResourceId resource, const Document& document, Trail trail) {
  const Tree& tree = *document.tree;
  std::string title;
  auto best = kTellingNames.size();
  std::vector<Node> below(trail.begin(), trail.end());
  below.emplace_back();
  for (uint32_t index = 0; index < std::min(trail.back().size, kFieldsLookedAt) && best > 0; ++index) {
    const Node& node = below.back() = tree.child(trail.back(), index);
    const auto ends_so = [&](std::string_view end) { return ends_with_ignoring_case(node.name, end); };
    const auto rank = static_cast<size_t>(std::ranges::find_if(kTellingNames, ends_so) - kTellingNames.begin());
    if (rank >= best && (!title.empty() || index >= kNumbersLookedUp)) continue;
    const Value value = tree.value(node);
    std::string text = rank < best && std::holds_alternative<std::string>(value) ? to_preview(value) : "";
    const std::optional<uint32_t> talk_id = node.kind == NodeKind::kTalk ? Field(tree, node).talk_id() : std::nullopt;
    if (text.empty() && talk_id && rank < best) text = session.strings().text(*talk_id, resource).value_or("");
    if (!text.empty()) {
      title = std::move(text);
      best = rank;
    } else if (title.empty() && to_integer(value)) {
      const std::string table = table_of_field(session, document, below);
      title = meaning_of(session, resource, node.role, value, table).row_name.value_or("");
    }
  }
  return title;
}

}  // namespace erfscope::api
