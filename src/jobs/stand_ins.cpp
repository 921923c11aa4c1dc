#include "jobs/stand_ins.h"

#include "base/sorting.h"
#include "game/meanings/pointers.h"

namespace erfscope {

std::vector<uint32_t> lines_saying(GameFiles& game, std::string_view text) {
  const Matcher matcher(text);
  if (matcher.folded().empty()) return {};
  ByteFilter filter;
  filter.add_text(text);
  std::vector<uint32_t> ids;
  for (const Strings::Loaded& loaded : game.strings().tables()) {
    if (!filter.passes(loaded.document->bytes)) continue;
    const TalkTable& table = *loaded.document->talk;
    for (uint32_t row = 0; row < table.row_count(); ++row) {
      if (table.id_at(row) != 0 && may_say(table, row, filter) && matcher.matches_text(table.text_at(row)))
        ids.push_back(table.id_at(row));
    }
  }
  sort_by(ids, std::less());
  return ids;
}

NamedRows rows_named(GameFiles& game, const Matcher& matcher) {
  if (matcher.folded().empty() || matcher.number() || game.names.size() == 0) return {};
  const RowNames names(game, game.names.all()[0]);
  NamedRows rows;
  for (const std::string& table : pointed_tables(game)) {
    for (const int64_t id : names.ids(table)) {
      std::string name = names.find(table, id).name;
      if (matcher.matches_text(name)) rows[table][id] = std::move(name);
    }
  }
  return rows;
}

bool may_say(const TalkTable& table, uint32_t row, const ByteFilter& filter) {
  const std::optional<ByteView> stored = table.stored_row(row);
  return !stored || filter.passes_text(*stored);
}

}  // namespace erfscope
