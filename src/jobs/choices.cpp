#include "jobs/choices.h"

#include "base/limits.h"
#include "formats/registry.h"
#include "game/meanings/wording.h"
#include "game/saves/saved_game.h"
#include "jobs/batches.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

std::vector<Choice> open_files(GameFiles& game, ResourceId asker, std::string_view extension) {
  GameLookup lookup(game, asker);
  std::vector<ResourceId> winners;
  for (const std::string& name : lookup.names_with_extension(extension)) {
    if (const std::optional<ResourceId> winner = lookup.locate(name)) winners.push_back(*winner);
  }
  Batches batches(game.workspace, winners);
  std::vector<Choice> all(winners.size());
  for (uint32_t item = 0; item < winners.size(); ++item) {
    const ResourceId file = batches.resource(item);
    Choice& choice = all[batches.original_position(item)];
    choice.value = lower(stem_of(game.workspace.name(file)));
    if (!extension.starts_with("ut")) continue;
    if (const Result<ByteView> bytes = batches.read(item))
      choice.name = name_in_game(*read_document(game.documents.options(file), to_bytes(*bytes)), lookup);
  }
  return all;
}

std::vector<Choice> open_strings(GameFiles& game) {
  std::vector<Choice> all;
  std::unordered_set<uint32_t> seen;
  for (const Strings::Loaded& loaded : game.strings().tables()) {
    const TalkTable& table = *loaded.document->talk;
    for (uint32_t row = 0; row < table.row_count(); ++row) {
      if (seen.insert(table.id_at(row)).second) all.push_back({cat(table.id_at(row)), table.text_at(row)});
    }
  }
  return all;
}

std::vector<Choice> table_rows(GameFiles& game, ResourceId asker, std::string_view source) {
  const RowNames rows(game, asker);
  const std::vector<std::string_view> parts = split(source, ':');
  std::vector<Choice> all;
  for (const int64_t id : rows.ids(parts[0])) {
    const std::string_view kind = parts.size() > 1 ? kind_of_ability(rows, id) : "";
    if (!kind.empty() && kind != parts[1]) continue;
    const NamedRow row = rows.find(parts[0], id);
    all.push_back({cat(id), row.name, row.name.size() == row.label.size() ? "" : row.label});
  }
  return all;
}

}  // namespace

Choices Chooser::find(GameFiles& game, ResourceId asker, std::string_view source, std::string_view filter) {
  // A picker asks without a filter as it opens. While it is open nothing is edited.
  if (source != source_ || version_ != game.workspace.version() || (filter.empty() && !source.starts_with('.'))) {
    if (source.starts_with('.')) {
      all_ = open_files(game, asker, source.substr(1));
    } else {
      all_ = source == kStringsTable ? open_strings(game) : table_rows(game, asker, source);
    }
    source_ = source;
    version_ = game.workspace.version();
  }
  const std::string folded = fold_case(trim(filter));
  const std::vector<std::string_view> words = split_words(folded);
  Choices found;
  for (const Choice& choice : all_) {
    const std::string text = fold_case(cat(choice.value, " ", choice.name, " ", choice.note));
    if (!std::ranges::all_of(words, [&](std::string_view word) { return text.contains(word); })) continue;
    const bool is_exact = !folded.empty() && (choice.value == folded || fold_case(choice.name) == folded);
    if (++found.count <= limits::kChoicesListed || is_exact)
      found.first.insert(is_exact ? found.first.begin() : found.first.end(),
                         {choice.value, to_preview(choice.name), choice.note});
  }
  return found;
}

}  // namespace erfscope
