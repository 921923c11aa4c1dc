#include "game/talk_index.h"

#include <ranges>

#include "text/res_name.h"

namespace erfscope {

void TalkIndex::refresh() {
  if (content_version_ == workspace_.content_version()) return;
  if (version_ != workspace_.version())
    files_ = names_.select([](std::string_view name) { return ends_with_ignoring_case(name, ".tlk"); });
  content_version_ = workspace_.content_version();
  version_ = workspace_.version();
  const std::vector<Loaded> earlier = std::exchange(tables_, {});
  const auto load = [&](ResourceId resource) -> DocumentPtr {
    const auto kept = std::ranges::find(earlier, resource, &Loaded::resource);
    const bool is_current = kept != earlier.end() && documents_.is_current(resource, *kept->document, kept->revision);
    const DocumentPtr document = is_current ? kept->document : documents_.open(resource).value_or(nullptr);
    return document && document->talk ? document : nullptr;
  };

  std::vector<std::string> spoken;
  languages_.clear();
  for (const ResourceId resource : files_) {
    std::string& language = spoken.emplace_back(language_of_file(file_name_of(workspace_.name(resource))));
    // The older games name it in the header.
    if (const DocumentPtr document = language.empty() ? load(resource) : nullptr) language = document->talk->language();
    if (!language.empty() && !std::ranges::contains(languages_, language)) languages_.push_back(language);
  }
  language_ = languages_.empty() ? "" : languages_.front();
  for (const std::string_view preferred : {std::string_view("English"), std::string_view(chosen_)}) {
    if (std::ranges::contains(languages_, preferred)) language_ = preferred;
  }
  for (size_t i = 0; i < files_.size(); ++i) {
    const DocumentPtr document = spoken[i].empty() || spoken[i] == language_ ? load(files_[i]) : nullptr;
    if (document) tables_.push_back({files_[i], document, workspace_.revision(files_[i])});
  }
}

const std::vector<TalkIndex::Loaded>& TalkIndex::tables() {
  refresh();
  return tables_;
}

std::optional<TalkIndex::Found> TalkIndex::find(uint32_t id) {
  for (const Loaded& loaded : tables()) {
    const TalkTable& table = *loaded.document->talk;
    const auto rows = std::views::iota(0U, table.row_count());
    const auto row = std::ranges::lower_bound(rows, id, {}, [&](uint32_t index) { return table.id_at(index); });
    if (row != rows.end() && table.id_at(*row) == id) return Found{loaded.resource, &table, *row};
  }
  return {};
}

std::optional<std::string> TalkIndex::text(uint32_t id) {
  return find(id).transform([](const Found& found) { return found.table->text_at(found.row); });
}

std::vector<std::string> TalkIndex::languages() {
  refresh();
  return languages_;
}

std::string TalkIndex::language() {
  refresh();
  return language_;
}

void TalkIndex::choose_language(std::string language) {
  chosen_ = std::move(language);
  content_version_ = 0;
}

}  // namespace erfscope
