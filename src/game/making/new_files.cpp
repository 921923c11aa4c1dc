#include "game/making/new_files.h"

#include "formats/sheet/sheet_import.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// BioWare keeps the ids up to here for itself.
constexpr int64_t kLastReservedId = 1'000'000;
constexpr size_t kLongestStem = 27;

constexpr auto kDestinations = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"*.das *.das.met screen.dds",
     "It goes into a slot's folder, in Documents/BioWare/Dragon Age/Characters, and never into override. The game "
     "takes the first .das that it finds there, so keep the old one outside that folder."},
    {"*.dap addins.xml offers.xml *.ini",
     "It goes into Documents/BioWare/Dragon Age/Settings, in place of the one there. Keep a copy of that."},
    {"manifest.xml", "It goes at the top of the DAZIP, beside Contents. The game itself reads AddIns.xml."},
    {"*.dazip", "Install it with daupdater.exe, which is in the game's bin_ship folder. It does nothing in override."},
    {"*.zip *.override *.dadbdata", "The game cannot open it: it has to be unpacked or installed."},
    {"*.tlk",
     "The game loads a talk table only by its name, such as UID_c_en-us.tlk. Keep the name, and put it into that "
     "add-in's core/data/talktables or into override."},
    {"*.rim", "It goes in place of the original, of which you keep a copy. The game may not read a RIM in override."},
    {"*.nss", "The game does not read a script's source: compile it with the toolset first."},
    {"*.txt *.csv *.json *.2da *.nif *.brf *.mod *.hak *.sav", "Dragon Age does not read this kind of file."},
});

}  // namespace

FreeIds::FreeIds(GameFiles& game, const Document& table) {
  const bool is_gda = table.content_type == "G2DA";
  if (table.talk) highest_ = kNoTalkId - 1;
  for (const std::string& prefix :
       is_gda ? game.tables().prefixes_of(lower(file_name_of(table.name))) : std::vector<std::string>()) {
    const MergedTable& merged = game.tables().table(prefix);
    for (const std::vector<MergedTable::Row>* rows : {&merged.rows, &merged.spare_rows}) {
      for (const MergedTable::Row& row : *rows) taken_.insert(row.id);
    }
    highest_ = std::min(highest_, highest_id(prefix));
  }
  if (is_gda) highest_ = std::min(highest_, highest_id(file_name_of(table.name)));
  for (uint32_t row = 0; row < table.table->row_count(); ++row) {
    const int64_t id = to_integer(table.table->cell(row, 0)).value_or(-1);
    taken_.insert(id);
    next_ = std::max(next_, id + 1);
  }
  if (is_gda && table.table->row_count() == 0 && highest_ > kLastReservedId) next_ = kLastReservedId + 1;
}

Result<int64_t> FreeIds::take() {
  while (next_ <= highest_ && taken_.contains(next_)) ++next_;
  // The game's own rows, which may not be open, have the low ids. So a gap is looked for from the top.
  int64_t id = std::min(next_, highest_);
  while (id >= 0 && taken_.contains(id)) --id;
  if (id < 0) return fail(ErrorKind::kLimit, "every id up to this table's limit of ", highest_, " is taken");
  taken_.insert(id);
  return id;
}

Result<std::string> fragment_name(GameFiles& game, std::string_view table, std::string_view mod) {
  const std::string word = lower(trim(mod));
  if (word.empty() || word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
    return fail(ErrorKind::kInvalid, "the mod's short name has only the letters a to z, digits and _");
  const std::vector<std::string> prefixes = game.tables().prefixes_of(lower(file_name_of(table)));
  const std::string prefix = prefixes.empty() ? lower(stem_of(table)) : prefixes[0];
  const std::string stem = cat(prefix, prefix.ends_with('_') ? "" : "_", word);
  if (stem.size() > kLongestStem)
    return fail(ErrorKind::kInvalid, stem, " has ", stem.size(), " characters, and a table's name at most ",
                kLongestStem);
  return stem + ".gda";
}

std::optional<ColumnType> known_column_type(GameFiles& game, std::string_view name, uint32_t hash) {
  const std::string file = lower(name) + ".gda";
  std::vector<DocumentPtr> tables;
  for (const ResourceId namesake : game.names.find(file))
    tables.push_back(game.documents.open(namesake).value_or(nullptr));
  for (const std::string& prefix : game.tables().prefixes_of(file)) {
    for (const Sheet& sheet : std::views::reverse(game.tables().table(prefix).sheets)) tables.push_back(sheet.document);
  }
  // One table that is open beside the sheet has been opened for this.
  if (const std::vector<ResourceId> all = game.names.with_extension("gda"); all.size() == 1)
    tables.push_back(game.documents.open(all[0]).value_or(nullptr));
  for (const DocumentPtr& table : tables) {
    for (const Column& column : table && table->table ? table->table->columns() : std::vector<Column>()) {
      if (column.hash == hash && column.type != ColumnType::kUntyped) return column.type;
    }
  }
  return built_in_column_type(name, hash);
}

std::string where_it_goes(std::string_view name) {
  const std::string file = ResName(name).text();
  for (const auto& [patterns, advice] : kDestinations) {
    if (std::ranges::any_of(split_words(patterns),
                            [&](std::string_view pattern) { return matches_glob(file, pattern); }))
      return std::string(advice);
  }
  return "It goes into Documents/BioWare/Dragon Age/packages/core/override, or into your add-in, under exactly that "
         "name.";
}

}  // namespace erfscope
