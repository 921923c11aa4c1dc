#include "game/game_lookup.h"

#include "filetypes/file_types.h"
#include "game/meanings/row_names.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

bool same_path_character(char a, char b) { return lower(a == '\\' ? '/' : a) == lower(b == '\\' ? '/' : b); }

size_t common_start(std::string_view a, std::string_view b) {
  return static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
}

size_t common_end(std::string_view a, std::string_view b) {
  return static_cast<size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(), same_path_character).first -
                             a.rbegin());
}

template <typename Score>
void keep_highest(std::vector<ResourceId>& copies, const Score& score) {
  if (copies.size() < 2) return;
  const auto highest = score(*std::ranges::max_element(copies, {}, score));
  std::erase_if(copies, [&](ResourceId copy) { return score(copy) < highest; });
}

}  // namespace

std::vector<ResourceId> GameLookup::possible_winners(const std::vector<ResourceId>& copies) const {
  const Resolver& resolver = game_.resolver();
  const Standing& own = resolver.standing(asker_);
  // What is not loaded is shown as it would be with its mod on.
  const auto is_own = [&](ResourceId copy) { return resolver.standing(copy).mod == own.mod; };
  if (own.excluded && std::ranges::any_of(copies, is_own)) return {};
  std::vector<ResourceId> loaded = resolver.in_order(copies);
  // A level's copy counts only in that level, unless there is no other.
  keep_highest(loaded, [&](ResourceId copy) {
    const Source& source = *resolver.standing(copy).source;
    return can_meet(source, *own.source) && (source.level.empty() || source.level == own.source->level);
  });
  if (loaded.size() < 2) return loaded;
  const ResourceId best = loaded[0];
  std::erase_if(loaded, [&](ResourceId copy) { return copy != best && resolver.explain(best, copy).is_known(); });
  return loaded;
}

std::optional<ResourceId> GameLookup::choose(std::vector<ResourceId> copies, std::string_view name) const {
  const Workspace& workspace = game_.workspace;
  // Other games store folders with a name.
  if (file_name_of(name) != name)
    keep_highest(copies, [&](ResourceId copy) { return common_end(name, workspace.path(copy)); });
  if (copies.size() > 1 && is_loaded_by_name(workspace.name(copies[0]))) {
    if (std::vector<ResourceId> winners = possible_winners(copies); !winners.empty()) copies = std::move(winners);
  }
  const std::string home = copies.size() > 1 ? workspace.location(asker_) + "/" : "";
  keep_highest(copies, [&](ResourceId copy) {
    return std::ranges::count(home.substr(0, common_start(home, workspace.location(copy) + "/")), '/');
  });
  return copies.empty() ? std::nullopt : std::optional(copies[0]);
}

std::optional<ResourceId> GameLookup::locate(std::string_view name) { return choose(game_.names.find(name), name); }

std::optional<ResourceId> GameLookup::locate_mention(std::string_view name) {
  name = trim(name);
  if (name.empty()) return {};
  std::vector<ResourceId> copies = game_.names.find(name);
  if (copies.empty()) copies = game_.names.find_stem(name);
  const ResName own(game_.workspace.name(asker_));
  std::erase_if(copies, [&](ResourceId copy) { return ResName(game_.workspace.name(copy)) == own; });
  keep_highest(copies, [&](ResourceId copy) { return file_type_of(game_.workspace.name(copy)).likelihood; });
  return choose(std::move(copies), name);
}

DocumentPtr GameLookup::find(std::string_view name) {
  const std::optional<ResourceId> resource = locate(name);
  return resource ? game_.documents.open(*resource).value_or(nullptr) : nullptr;
}

std::vector<std::string> GameLookup::names_with_extension(std::string_view extension) {
  std::vector<std::string> names;
  for (const ResourceId resource : game_.names.with_extension(extension)) {
    const std::string_view name = file_name_of(game_.workspace.name(resource));
    if (game_.names.find(name).front() == resource) names.emplace_back(name);
  }
  return names;
}

std::string GameLookup::row_name(std::string_view table, int64_t id) {
  const NamedRow row = RowNames(game_, asker_).find(table, id);
  if (table == kStringsTable) return row.name.empty() ? "" : cat("“", to_preview(row.name), "”");
  // Scripts know a row by its label.
  return row.label.empty() ? row.name : row.label;
}

std::string GameLookup::plot_name(std::string_view guid, std::optional<int64_t> flag) {
  const auto known = game_.plot_names().find(lower(guid));
  if (known == game_.plot_names().end()) return {};
  const auto named = known->second.flags.find(static_cast<uint32_t>(flag.value_or(-1)));
  return cat(known->second.stem, named == known->second.flags.end() ? "" : ": " + named->second);
}

}  // namespace erfscope
