#include "game/meanings/items.h"

#include "game/labels.h"
#include "text/numbers.h"

namespace erfscope {

std::vector<ItemProperty> properties_of_template(const Field& item) {
  std::vector<ItemProperty> properties;
  for (const Field& one : item["PropertiesList"])
    properties.push_back({one["PropertyID"].integer().value_or(0), one["PropertyPower"].integer().value_or(0)});
  return properties;
}

// The base item's row names the table, by number or by name.
std::optional<std::string> variation_prefix(GameFiles& game, int64_t base_item) {
  Tables& tables = game.tables();
  const MergedTable& base_items = tables.table("bitm_");
  const MergedTable::Row* row = base_items.winner(base_item);
  for (const Column& column : row != nullptr ? base_items.columns() : std::vector<Column>()) {
    if (!lower(column.name).starts_with("variation")) continue;
    const Value cell = base_items.cell(*row, column);
    const std::string prefix = to_integer(cell) ? tables.prefix_with_id(*to_integer(cell)) : lower(to_text(cell));
    return is_variation_table(prefix) ? prefix : "";
  }
  if (built_in_label("bitm", base_item).empty()) return {};
  const std::optional<int64_t> table = parse_signed(built_in_label("bitm_variation", base_item));
  return table ? tables.prefix_with_id(*table) : "";
}

// The rules list seven metals, seven woods and seven leathers, each from the poorest up.
std::optional<int64_t> material_tier(const RowNames& rows, int64_t material) {
  constexpr int64_t kTiers = 7;
  const std::optional<int64_t> listed = to_integer(rows.cell("materialtypes", material, "Material"));
  for (int64_t rule = 1; rule <= 3 * kTiers; ++rule) {
    const std::string_view name = rows.built_in("materialrules", rule);
    const bool is_its_rule =
        listed ? listed == rule : ends_with_ignoring_case(rows.built_in("materialtypes", material), cat("- ", name));
    if (is_its_rule && !name.empty()) return ((rule - 1) % kTiers) + 1;
  }
  return {};
}

std::optional<int64_t> largest_stack(const RowNames& rows, int64_t base_item) {
  const std::optional<int64_t> listed = to_integer(rows.cell("bitm", base_item, "StackSize"));
  const std::optional<int64_t> largest = listed ? listed : parse_signed(rows.built_in("bitm_stack", base_item));
  return largest ? std::optional(std::max<int64_t>(*largest, 1)) : std::nullopt;
}

std::optional<int64_t> item_value(const RowNames& rows, const Appraisal& item) {
  constexpr double kAmmunitionShare = 0.33;
  // A float's 1.3 is a little less than 1.3, which must not cost a copper.
  constexpr double kFloatSlack = 1 + 1e-6;
  std::optional<double> multiplier = 1;
  if (item.material != 0) {
    const std::optional<int64_t> rule = to_integer(rows.cell("materialtypes", item.material, "Material"));
    multiplier = rule ? to_number(rows.cell("materialrules", *rule, "CostMultiplier")) : std::nullopt;
  }
  if (!multiplier) return {};
  double value = std::floor(static_cast<double>(item.base_cost) * *multiplier * kFloatSlack);
  for (const ItemProperty& property : item.properties) {
    if (!rows.find("itemprps", property.id).place) return {};
    value +=
        to_number(rows.cell("itemprps", property.id, "BaseCost")).value_or(0) * static_cast<double>(property.power);
  }
  if (item.base_item && rows.find("bitm", *item.base_item).label.starts_with("Ammunition")) value *= kAmmunitionShare;
  return std::isnan(value) ? 0 : static_cast<int64_t>(std::clamp<double>(value, 0, INT32_MAX));
}

Appraisal appraisal_of_template(const Field& item) {
  return {item["Cost"].integer().value_or(0), item["Material"].integer().value_or(0), properties_of_template(item),
          item["BaseItem"].integer()};
}

}  // namespace erfscope
