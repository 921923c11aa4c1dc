#include "game/game_files.h"

namespace erfscope {

void GameFiles::choose(GameChoice choice) {
  choice_ = std::move(choice);
  version_ = 0;
  workspace.note_change();
}

void GameFiles::drop_stale() {
  if (std::exchange(content_version_, workspace.content_version()) == content_version_) return;
  const bool has_moved = std::exchange(version_, workspace.version()) != version_;
  const bool is_all_stale = has_moved || (resolver_ && !resolver_->is_current());
  if (is_all_stale || (tables_ && !tables_->is_current())) tables_.reset();
  if (is_all_stale || (strings_ && !strings_->is_current())) strings_.reset();
  if (is_all_stale) plot_names_.reset();
  if (is_all_stale) resolver_.reset();
  if (has_moved) records_.clear();
}

const Resolver& GameFiles::resolver() {
  drop_stale();
  return resolver_ ? *resolver_ : resolver_.emplace(workspace, names, documents, choice_);
}

Tables& GameFiles::tables() {
  const Resolver& order = resolver();
  return tables_ ? *tables_ : tables_.emplace(workspace, names, documents, order);
}

Strings& GameFiles::strings() {
  const Resolver& order = resolver();
  return strings_ ? *strings_ : strings_.emplace(workspace, names, documents, order);
}

const PlotNames& GameFiles::plot_names() {
  const Resolver& order = resolver();
  return plot_names_ ? *plot_names_ : plot_names_.emplace(read_plot_names(names, documents, order));
}

std::optional<RecordPlace> GameFiles::find_record(std::string_view extension, std::string_view name) {
  drop_stale();
  const auto [known, is_new] = records_.try_emplace(std::string(extension));
  for (const ResourceId file : is_new ? names.with_extension(extension) : std::vector<ResourceId>()) {
    const DocumentPtr document = documents.open_once(file).value_or(nullptr);
    if (!document) continue;
    for (const Reference& record : document->records)
      known->second.emplace(lower(record.name), RecordPlace{file, record.path});
  }
  const auto found = known->second.find(lower(name));
  return found == known->second.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace erfscope
