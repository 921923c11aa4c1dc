#include "game/strings.h"

#include <ranges>

#include "base/sorting.h"
#include "text/res_name.h"

namespace erfscope {

Strings::Strings(const Workspace& workspace, NameIndex& names, Documents& documents, const Resolver& resolver)
    : workspace_(workspace),
      names_(names),
      resolver_(resolver),
      readings_(workspace, documents),
      loaded_names_(resolver.playthrough().talk_table_names()),
      language_(resolver.playthrough().language()) {
  for (const ResourceId resource : names.with_extension("tlk")) {
    TalkName name = parse_talk_name(workspace.name(resource));
    // The older games name it in the header.
    const DocumentPtr document = name.language.empty() ? readings_.open(resource).value_or(nullptr) : nullptr;
    if (document && document->talk) name.language = language_tag(document->talk->language());
    if (!name.language.empty() && !std::ranges::contains(languages_, name.language))
      languages_.push_back(name.language);
    files_.push_back({resource, std::move(name)});
  }
  const bool has_usual = std::ranges::contains(languages_, kUsualLanguage);
  if (!languages_.empty() && !has_usual && !std::ranges::contains(languages_, language_)) language_ = languages_[0];
}

std::optional<Ruling> Strings::why_ignored(ResourceId table) const {
  const Playthrough& playthrough = resolver_.playthrough();
  const Source& source = resolver_.layout().source_of(table);
  // Without the list of add-ins, the names that are loaded are not known.
  if (source.footing != Footing::kInstalled || !playthrough.rules().lists_add_ins) return {};
  if (!playthrough.add_ins().list().is_binding()) return {};
  const TalkName name = parse_talk_name(workspace_.name(table));
  if (!name.language.empty() && !name.is_patch && std::ranges::contains(loaded_names_, name.base)) return {};
  return Ruling{cat("talk tables are loaded by name, and nothing that is on in the campaign ",
                    playthrough.campaign().name, " asks for one of this name")};
}

// English stands in for a table that the language lacks, but not for a female one.
bool Strings::is_in_language(const File& file) const {
  if (file.name.language.empty() || file.name.language == language_) return true;
  if (file.name.language != kUsualLanguage || file.name.is_female) return false;
  return std::ranges::none_of(files_, [&](const File& other) {
    return other.name.language == language_ && other.name.base == file.name.base && !other.name.is_female &&
           (resolver_.is_loaded(other.resource) || !resolver_.is_loaded(file.resource));
  });
}

const std::vector<Strings::Loaded>& Strings::tables() {
  if (tables_) return *tables_;
  std::vector<std::pair<std::tuple<bool, size_t, bool, bool, size_t>, Loaded>> ranked;
  for (const File& file : files_) {
    if (!is_in_language(file)) continue;
    const std::vector<ResourceId> copies = resolver_.in_order(names_.find(workspace_.name(file.resource)));
    const auto place = static_cast<size_t>(std::ranges::find(copies, file.resource) - copies.begin());
    const bool is_loaded = place < copies.size();
    if (is_loaded && place > 0 && resolver_.explain(copies[0], file.resource).is_known()) continue;
    const auto order = static_cast<size_t>(std::ranges::find(loaded_names_, file.name.base) - loaded_names_.begin());
    const bool is_ignored = !is_loaded || why_ignored(file.resource);
    const DocumentPtr document = readings_.open(file.resource).value_or(nullptr);
    if (!document || !document->talk) continue;
    ranked.push_back(
        {{is_ignored, order, file.name.is_female, !file.name.is_patch, place}, {file.resource, document, is_ignored}});
  }
  sort_by(ranked, [](const auto& a, const auto& b) { return a.first < b.first; });
  tables_.emplace();
  for (auto& [key, table] : ranked) tables_->push_back(std::move(table));
  return *tables_;
}

std::optional<Strings::Found> Strings::find(uint32_t id, ResourceId asker) {
  for (const Loaded& loaded : tables()) {
    const TalkTable& table = *loaded.document->talk;
    const auto rows = std::views::iota(0U, table.row_count());
    const auto row = std::ranges::lower_bound(rows, id, {}, [&](uint32_t index) { return table.id_at(index); });
    if (row == rows.end() || table.id_at(*row) != id) continue;
    const Standing& standing = resolver_.standing(asker);
    if (loaded.is_ignored && !standing.excluded && standing.source->footing == Footing::kInstalled) break;
    return Found{loaded.resource, &table, *row};
  }
  return {};
}

std::optional<std::string> Strings::text(uint32_t id, ResourceId asker) {
  return find(id, asker).transform([](const Found& found) { return found.table->text_at(found.row); });
}

}  // namespace erfscope
