#include "game/values.h"

#include "base/pulse.h"
#include "base/reflection.h"
#include "formats/script/compiled_script.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {

const Node* HeldValue::named_node() const {
  if (trail.empty()) return nullptr;
  const Node* node = &trail.back();
  while (node != trail.data() && ((node - 1)->kind == NodeKind::kList || (node - 1)->kind == NodeKind::kTalk)) --node;
  return node;
}

std::string_view HeldValue::name() const {
  if (table != nullptr) return table->columns()[column].name;
  return trail.empty() ? "" : named_node()->name;
}

Spot HeldValue::spot() const {
  if (table != nullptr) return {.field = table->field_path(row, column), .row = row};
  return trail.empty() ? Spot{.line = line} : Spot{.field = path_of(trail)};
}

std::string HeldValue::label() const {
  if (table != nullptr) return cell_label(*table, row, column);
  return trail.empty() ? cat("line ", line) : named_path_of(trail);
}

bool is_tabular(const Document& document) {
  return document.table && (!document.tree || document.talk || document.content_type == "G2DA");
}

Status for_each_value(const Document& document, const std::function<void(const HeldValue&)>& visit,
                      const std::function<bool(uint32_t)>& is_wanted_row) {
  if (is_tabular(document)) {
    const Table& table = *document.table;
    const std::vector<Column>& columns = table.columns();
    for (uint32_t row = 0; row < table.row_count(); ++row) {
      pulse(kBytesOfAStep * columns.size());
      if (is_wanted_row && !is_wanted_row(row)) continue;
      for (uint32_t column = 0; column < columns.size(); ++column) {
        visit({table.cell(row, column),
               columns[column].role,
               enumerator_name(columns[column].type),
               {},
               &table,
               0,
               row,
               column});
      }
    }
  } else if (document.tree) {
    const Tree& tree = *document.tree;
    return walk(tree, tree.root(), [&](Trail trail) {
      const Node& node = trail.back();
      if (is_byte_list(node) || node.kind == NodeKind::kBroken) return Step::kSkip;
      const HeldValue held{tree.own_value(node), node.role, node.type, trail};
      if (!std::holds_alternative<std::monostate>(held.value)) visit(held);
      return Step::kEnter;
    });
  } else if (document.text) {
    uint32_t number = 0;
    const script::Source* source = document.script ? document.script->source() : nullptr;
    for (const std::string_view line : split_lines(source != nullptr ? source->text.content : document.text->content)) {
      pulse();
      visit({.value = std::string(trim(line)), .type = "text", .line = ++number});
    }
  }
  return {};
}

}  // namespace erfscope
