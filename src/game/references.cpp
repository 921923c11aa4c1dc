#include "game/references.h"

#include <unordered_set>

#include "base/limits.h"
#include "formats/table/columns.h"
#include "game/meanings/items.h"
#include "game/values.h"
#include "shapes/tree/field.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

using Kind = Link::Kind;

// The first part of a model's name: weapon, creature, or a race and a gender.
constexpr std::string_view kModelClasses = "w hm hf em ef dm df qm qf pn pm pf cn c";

std::string_view implied_extension(std::string_view field) {
  if (ends_with_ignoring_case(field, "script")) return ".ncs";
  if (lower(field).contains("icon")) return ".dds";
  return ends_with_ignoring_case(field, "model") || ends_with_ignoring_case(field, "modelname") ? ".mmh" : "";
}

class Collector {
 public:
  Collector(GameFiles& game, ResourceId resource, const Document& document)
      : game_(game),
        resource_(resource),
        lookup_(game, resource),
        document_(document),
        name_(ResName(document.name).text()) {}

  std::vector<Link> collect() {
    for (const Reference& reference : document_.references) {
      declared_.insert(reference.path);
      if (reference.is_record) {
        add_record(reference);
        continue;
      }
      const Kind kind = reference.path.empty() ? Kind::kImplied : Kind::kName;
      add({kind,
           reference.name,
           reference.purpose,
           {.field = reference.path},
           reference.path,
           lookup_.locate(reference.name)});
    }
    // A walk that gives up has found what it has found.
    if (!document_.talk && !document_.script)
      std::ignore = for_each_value(document_, [&](const HeldValue& held) { add_value(held); });
    if (document_.content_type == "UTI" && document_.tree) add_variations();
    if (is_tabular(document_) && is_variation_table(name_)) add_row_models();
    return std::move(links_);
  }

 private:
  void add(Link link) {
    if (links_.size() < limits::kLinksOfResource) links_.push_back(std::move(link));
  }

  // It may be in any file of the same kind, the game's own among them.
  void add_record(const Reference& reference) {
    const auto own = std::ranges::find_if(
        document_.records, [&](const Reference& record) { return equals_ignoring_case(record.name, reference.name); });
    const std::optional<RecordPlace> place = own != document_.records.end()
                                                 ? RecordPlace{resource_, own->path}
                                                 : game_.find_record(extension_of(name_), reference.name);
    Link link{Kind::kImplied, reference.name, reference.purpose, {.field = reference.path}, reference.path};
    if (place) link.target = place->resource;
    if (place) link.target_spot.field = place->path;
    add(std::move(link));
  }

  void add_value(const HeldValue& held) {
    if (held.role == Role::kTalkId) add_string(held);
    const auto* text = std::get_if<std::string>(&held.value);
    if (held.role != Role::kResource || text == nullptr) return;
    std::string name(trim(*text));
    const bool is_own =
        equals_ignoring_case(name, stem_of(name_)) && held.trail.size() == 2 && implied_extension(held.name()).empty();
    // LM.dds stands for a level's lightmap.
    if (name.empty() || is_own || equals_ignoring_case(name, "LM.dds") || declared_.contains(held.spot().field)) return;
    const std::string_view extension = name.contains('.') ? "" : implied_extension(held.name());
    // An appearance names its model without the level of detail.
    if (extension == ".mmh" && name_.starts_with("apr_") && !name.ends_with("_0") && !lookup_.locate(name + ".mmh"))
      name += "_0";
    std::optional<ResourceId> target =
        extension.empty() ? lookup_.locate_mention(name) : lookup_.locate(cat(name, extension));
    const bool is_source_only = !target && extension == ".ncs" && (target = lookup_.locate(name + ".nss"));
    const std::string purpose = held.name().empty() ? "name" : std::string(held.name());
    add({Kind::kName, cat(name, is_source_only ? ".nss" : extension), purpose, held.spot(), held.label(), target});
  }

  void add_string(const HeldValue& held) {
    const auto id = static_cast<uint32_t>(to_integer(held.value).value_or(0));
    if (id == 0 || id == kNoTalkId) return;
    Link link{Kind::kString, cat(id), "string", held.spot(), held.label()};
    if (const std::optional<Strings::Found> found = game_.strings().find(id, resource_)) {
      link.purpose = cat("string “", to_preview(found->table->text_at(found->row)), "”");
      link.target = found->resource;
      link.target_spot = {.field = found->table->field_path(found->row, 1), .row = found->row};
    }
    add(std::move(link));
  }

  void add_variations() {
    const Field item(*document_.tree);
    const std::optional<int64_t> variation = item["ModelVariation"].integer();
    if (!variation) return;
    const std::optional<std::string> known = variation_prefix(game_, item["BaseItem"].integer().value_or(-1));
    const Link from{known ? Kind::kName : Kind::kCandidate, "", "", {.field = "ModelVariation"}, "ModelVariation"};
    for (const std::string& prefix : known ? std::vector{*known} : game_.tables().prefixes()) {
      if (!is_variation_table(prefix)) continue;
      const MergedTable& merged = game_.tables().table(prefix);
      if (const MergedTable::Row* winner = merged.winner(*variation)) {
        const MergedTable::Row& row = *winner;
        const Sheet& sheet = merged.sheets[row.sheet];
        const std::string purpose = cat("variation ", *variation, " (", to_preview(merged.cell(row, "Label")), ")");
        const Spot spot = {.field = sheet.table().field_path(row.row, 0), .row = row.row};
        add({from.kind, std::string(file_name_of(sheet.document->name)), purpose, from.spot, from.label, sheet.resource,
             spot});
        add_models(sheet.table(), row.row, from, cat("model of ", purpose));
      }
    }
  }

  void add_row_models() {
    const Table& table = *document_.table;
    for (uint32_t row = 0; row < table.row_count() && !table.columns().empty(); ++row) {
      const Spot spot = {.field = table.field_path(row, 0), .row = row};
      add_models(table, row, {.spot = spot, .label = cat("row ", to_preview(table.cell(row, 0)))}, "model");
    }
  }

  // [class]_[type]_[subtype][variation]_0.mmh
  void add_models(const Table& table, uint32_t row, Link link, const std::string& purpose) {
    const auto text = [&](std::string_view name, std::string_view other_spelling) {
      const std::optional<uint32_t> column =
          find_column(table, name).or_else([&] { return find_column(table, other_spelling); });
      return column ? to_text(table.cell(row, *column)) : "";
    };
    const std::string type = text("ModeType", "ModelType");
    if (type.empty()) return;
    const std::string ending =
        cat("_", type, "_", text("ModeSubType", "ModelSubType"), text("ModelVariation", ""), "_0.mmh");
    const size_t before = links_.size();
    link.purpose = purpose;
    for (const std::string_view model_class : split_words(kModelClasses)) {
      link.name = cat(model_class, ending);
      link.target = lookup_.locate(link.name);
      if (link.target) add(link);
    }
    link.name = "*" + ending;
    if (links_.size() == before) add(std::move(link));
  }

  GameFiles& game_;
  ResourceId resource_;
  GameLookup lookup_;
  const Document& document_;
  std::string name_;
  std::unordered_set<std::string> declared_;  // the fields that the format has spoken for
  std::vector<Link> links_;
};

}  // namespace

std::vector<Link> links_of(GameFiles& game, ResourceId resource, const Document& document) {
  return Collector(game, resource, document).collect();
}

}  // namespace erfscope
