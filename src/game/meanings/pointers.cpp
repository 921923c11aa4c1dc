#include "game/meanings/pointers.h"

#include "formats/save/labels.h"
#include "game/meanings/items.h"
#include "shapes/tree/field.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kPointerRows =
#include "pointers.tsv.inc"
    ;

struct Pointer {
  std::string_view kind;    // a GFF's type, or a pattern of tables' names
  std::string_view holder;  // may be empty
  std::string_view field;
  std::string_view table;
};

const std::vector<Pointer>& all_pointers() {
  static const auto kAll = [] {
    std::vector<Pointer> all;
    for (const std::string_view line : split_lines(kPointerRows)) {
      const std::vector<std::string_view> cells = split(line, '\t');
      if (cells.size() != 3 || line.starts_with('#')) continue;
      for (const std::string_view kind : split_words(cells[0])) {
        for (const std::string_view field : split_words(cells[1])) {
          const std::vector<std::string_view> steps = split(field, '/');
          all.push_back({kind, steps.size() > 1 ? steps.front() : "", steps.back(), cells[2]});
        }
      }
    }
    return all;
  }();
  return kAll;
}

// The nodes of a trail that are fields, the innermost first. An item of a list goes by the list.
std::vector<std::string> field_names(Trail trail) {
  std::vector<std::string> names;
  for (size_t at = trail.size() - 1; at > 0 && names.size() < 2; --at) {
    if (trail[at - 1].kind != NodeKind::kList) names.push_back(trail[at].id ? cat(*trail[at].id) : label_of(trail[at]));
  }
  names.resize(2);
  return names;
}

// Those whose table depends on another field.
std::string table_by_neighbour(GameFiles& game, const Document& document, const Field& holder,
                               const std::vector<std::string>& names) {
  if (document.content_type == "UTI" && names[0] == "ModelVariation")
    return variation_prefix(game, holder["BaseItem"].integer().value_or(-1)).value_or("");
  if (document.content_type == "UTI" && names[0] == "Value" && holder["Name"].text() == "ITEM_SET") return "item_sets";
  if (document.content_type == "SAVE" && names[0] == cat(saved::kStatBase) && names[1] == cat(saved::kStatList)) {
    const std::optional<int64_t> stat = holder[saved::kStatId].integer();
    if (stat == saved::kClassStat) return "cla";
    if (stat == saved::kOriginStat) return "backgrounds";
  }
  return {};
}

bool is_found_by_neighbour(std::string_view table) { return is_variation_table(table) || table == "item_sets"; }

}  // namespace

bool is_dragon_age(const Document& document) {
  if (!document.tree || document.family != Family::kDragonAge) return false;
  const Field root(*document.tree);
  return !root["DescIdentified"] && !root["FirstName"] && !root["BM_MarkDown"];
}

std::optional<int64_t> row_id(const Value& value) {
  constexpr float kLargestExact = 1 << 24;
  const auto* number = std::get_if<float>(&value);
  if (number == nullptr) return to_integer(value);
  if (std::trunc(*number) != *number || std::abs(*number) > kLargestExact) return {};
  return static_cast<int64_t>(*number);
}

std::string table_of_field(GameFiles& game, const Document& document, Trail trail) {
  if (trail.size() < 2 || trail.back().kind != NodeKind::kValue) return {};
  if (trail.back().role == Role::kTalkId) return std::string(kStringsTable);
  if (!std::ranges::contains(all_pointers(), document.content_type, &Pointer::kind)) return {};
  const std::vector<std::string> names = field_names(trail);
  const auto pointer = std::ranges::find_if(all_pointers(), [&](const Pointer& one) {
    return one.kind == document.content_type && equals_ignoring_case(one.field, names[0]) &&
           (one.holder.empty() || one.holder == names[1]);
  });
  const std::string table = pointer != all_pointers().end()
                                ? std::string(pointer->table)
                                : table_by_neighbour(game, document, {*document.tree, trail[trail.size() - 2]}, names);
  return !table.empty() && is_dragon_age(document) ? table : "";
}

std::string_view table_of_column(std::string_view file_name, const Column& column) {
  if (column.role == Role::kTalkId) return kStringsTable;
  if (!column.hash || column.type != ColumnType::kInt) return {};
  for (const Pointer& pointer : all_pointers()) {
    if (equals_ignoring_case(pointer.field, column.name) && matches_glob(ResName(file_name).text(), pointer.kind))
      return pointer.table;
  }
  return {};
}

std::string table_of_value(GameFiles& game, const Document& document, const HeldValue& held) {
  if (held.table == nullptr) return table_of_field(game, document, held.trail);
  return std::string(table_of_column(document.name, held.table->columns()[held.column]));
}

std::set<std::string> pointed_tables(GameFiles& game) {
  std::set<std::string> tables;
  for (const Pointer& pointer : all_pointers()) tables.emplace(pointer.table);
  for (const std::string& prefix : game.tables().prefixes()) {
    if (is_found_by_neighbour(prefix)) tables.insert(prefix);
  }
  return tables;
}

void PointingFiles::add_those_pointing_at(std::string_view table) {
  const auto add = [&](std::string_view kind) {
    if (!std::ranges::contains(kinds_, kind)) kinds_.push_back(kind);
  };
  for (const Pointer& pointer : all_pointers()) {
    if (pointer.table == table) add(pointer.kind);
  }
  if (is_found_by_neighbour(table)) add("UTI");
}

bool PointingFiles::includes(std::string_view file_name, ByteView bytes) const {
  constexpr size_t kGff4TypeOffset = 12;
  if (kinds_.empty() || bytes.size() < kGff4TypeOffset + 4) return false;
  const std::string_view type = trim(as_text(bytes.subspan(has_magic(bytes, "GFF ") ? kGff4TypeOffset : 0, 4)));
  return std::ranges::any_of(kinds_, [&](std::string_view kind) {
    return type == "G2DA" ? matches_glob(ResName(file_name).text(), kind) : kind == type;
  });
}

}  // namespace erfscope
