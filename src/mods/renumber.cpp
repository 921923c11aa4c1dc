// Moves a mod's row to another id, with all in that mod that points to it.
#include "base/writer.h"
#include "edit/table_edit.h"
#include "game/making/new_files.h"
#include "game/meanings/pointers.h"
#include "jobs/job.h"
#include "mods/fixes.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

bool has_number(std::string_view text, const std::string& number) {
  const auto is_word = [&](size_t at) {
    return at < text.size() &&
           (std::isalnum(static_cast<uint8_t>(text[at])) != 0 || text[at] == '_' || text[at] == '.');
  };
  for (size_t at = text.find(number); at != std::string_view::npos; at = text.find(number, at + 1)) {
    if (!is_word(at - 1) && !is_word(at + number.size())) return true;
  }
  return false;
}

class Renumberer {
 public:
  Renumberer(GameFiles& game, std::string prefix, int64_t old_id, Fix& fix)
      : game_(game), prefix_(std::move(prefix)), old_id_(old_id), fix_(fix) {}

  Status run(const std::vector<ModFile>& files, const std::string& wanted_id) {
    for (const ModFile& file : files)
      game_.workspace.for_each_leaf(file.resource, [&](ResourceId leaf) { own_.insert(leaf.key()); });
    new_id_ = TRY(choose_id(wanted_id));
    fix_.title = cat("Row ", old_id_, " of ", prefix_, " as ", new_id_);
    for (const ModFile& file : files) {
      const SourcePtr changed = TRY(rewritten(file.resource));
      if (changed || fix_.is_copy)
        fix_.files.push_back({file.path, changed ? changed : TRY(snapshot_of(game_.workspace, file.resource))});
    }
    fix_.notes.push_back(cat("Changed: ", join(changed_, "; "), "."));
    note_other_users(files[0].resource);
    fix_.unfollowed.push_back(cat("saves keep the numbers of the items and abilities that they hold. Those that have ",
                                  old_id_, " stay with it."));
    return {};
  }

 private:
  bool is_own_sheet(ResourceId resource) const {
    const std::string name = ResName(game_.workspace.name(resource)).text();
    return name.starts_with(prefix_) && name.ends_with(".gda");
  }

  Result<int64_t> choose_id(const std::string& wanted) {
    std::map<int64_t, std::string> taken;
    DocumentPtr holder;
    for (const ResourceId sheet : game_.names.with_extension("gda")) {
      const bool is_own = own_.contains(sheet.key());
      const DocumentPtr document = is_own_sheet(sheet) && (is_own || game_.resolver().is_loaded(sheet))
                                       ? TRY(game_.documents.open(sheet))
                                       : nullptr;
      for (uint32_t row = 0; document && document->table && row < document->table->row_count(); ++row) {
        const int64_t id = to_integer(document->table->cell(row, 0)).value_or(-1);
        taken.emplace(id, file_name_of(document->name));
        if (is_own && id == old_id_) holder = document;
      }
    }
    if (!holder)
      return fail(ErrorKind::kNotFound, "the mod has no table that begins with ", prefix_, " and has a row ", old_id_);
    const int64_t highest = highest_id(prefix_);
    FreeIds free(game_, *holder);
    int64_t suggested = TRY(free.take());
    while (taken.contains(suggested)) suggested = TRY(free.take());
    if (wanted.empty()) return suggested;
    const std::optional<int64_t> id = parse_signed(trim(wanted));
    if (!id || *id < 0 || *id > highest)
      return fail(ErrorKind::kInvalid, "an id of ", prefix_, " is from 0 to its limit of ", highest, ", and not \"",
                  wanted, "\". ", suggested, " is free");
    if (taken.contains(*id))
      return fail(ErrorKind::kInvalid, "the id ", *id, " is taken, by ", taken[*id], ". ", suggested, " is free");
    return *id;
  }

  bool points_here(ResourceId resource, const Document& document, const HeldValue& held) {
    if (row_id(held.value) != old_id_) return false;
    const std::string table = table_of_value(game_, document, held);
    return !table.empty() && RowNames(game_, resource).prefix_of(table) == prefix_;
  }

  void note_doubt(const Document& document, const HeldValue& held) {
    constexpr int64_t kRareFrom = 256;
    const bool is_unplaced = held.name() == "ModelVariation" && held.table == nullptr && is_variation_table(prefix_);
    if (row_id(held.value) != old_id_ || (old_id_ < kRareFrom && !is_unplaced) ||
        (held.table != nullptr && held.column == 0))
      return;
    if (table_of_value(game_, document, held).empty())
      fix_.unfollowed.push_back(cat(file_name_of(document.name), " has ", old_id_, " in ", held.label(),
                                    ", of which it is not known what it points to."));
  }

  void note_script(const Document& document) {
    const std::string extension = extension_of(document.name);
    Writer constant;
    constant.u8(4).u8(3).u32(std::byteswap(static_cast<uint32_t>(old_id_)));
    const bool is_in_code = extension == "ncs" && as_text(document.bytes).contains(as_text(constant.view()));
    if (is_in_code || (extension == "nss" && document.text && has_number(document.text->content, cat(old_id_))))
      fix_.unfollowed.push_back(cat("the script ", file_name_of(document.name), " has the constant ", old_id_,
                                    ". If it means this row, it has to be changed and compiled again."));
  }

  // Null if it stays as it is.
  Result<SourcePtr> rewritten(ResourceId resource) {
    Workspace& workspace = game_.workspace;
    if (const std::optional<uint32_t> id = workspace.container_id(resource); id && workspace.container(*id).archive) {
      std::vector<Operation> operations;
      for (const ResourceId entry : workspace.contents(*id)) {
        if (SourcePtr changed = TRY(rewritten(entry)))
          operations.push_back(
              {.kind = OperationKind::kAdd, .text = std::string(workspace.name(entry)), .content = std::move(changed)});
      }
      if (operations.empty()) return nullptr;
      ChangeSet copy(TRY(snapshot_of(workspace, resource)));
      TRY(within(copy.apply(operations, {}, 1), workspace.path(resource)));
      return within(copy.file()->stream(), workspace.path(resource));
    }
    if (!holds_values(workspace.name(resource))) return nullptr;
    const DocumentPtr document = TRY(game_.documents.open_once(resource));
    note_script(*document);
    if (document->script) return nullptr;
    const std::optional<Bytes> bytes = TRY(within(renumbered(resource, document), workspace.path(resource)));
    return bytes ? memory_source(*bytes) : nullptr;
  }

  Result<std::optional<Bytes>> renumbered(ResourceId resource, const DocumentPtr& document) {
    if (std::ranges::contains(document->diagnostics.all(), Severity::kError, &Diagnostic::severity))
      fix_.unfollowed.push_back(cat(file_name_of(document->name), " cannot be read whole."));
    std::vector<Spot> spots;
    std::vector<std::string> labels;
    TRY(for_each_value(*document, [&](const HeldValue& held) {
      const bool is_the_row =
          is_own_sheet(resource) && held.table != nullptr && held.column == 0 && row_id(held.value) == old_id_;
      if (!is_the_row && !points_here(resource, *document, held)) return note_doubt(*document, held);
      spots.push_back(held.spot());
      spots.back().column = held.column;
      labels.push_back(held.label());
    }));
    if (spots.empty()) return std::nullopt;
    changed_.push_back(cat(file_name_of(document->name), " (", some_of(labels), ")"));
    if (is_tabular(*document)) {
      TableEdit table = TRY(TableEdit::begin(document));
      for (const Spot& spot : spots) TRY(table.set(*spot.row, *spot.column, cat(new_id_)));
      return table.finish();
    }
    Draft draft(document);
    for (const Spot& spot : spots) TRY(draft.replace(spot.field, cat(new_id_)));
    TRY(draft.verify());
    return draft.document()->bytes;
  }

  // Those of a mod that has its own row with the id mean that.
  void note_other_users(ResourceId asker) {
    const MergedTable& merged = game_.tables().table(prefix_);
    std::set<std::string> owners;
    for (const MergedTable::Row& row : merged.rows_with(old_id_)) {
      const ResourceId sheet = merged.sheets[row.sheet].resource;
      if (merged.sheets[row.sheet].is_official)
        fix_.notes.push_back(
            cat("The game has a row ", old_id_, " too. If the mod meant to replace it, it no longer does."));
      if (!own_.contains(sheet.key())) owners.insert(game_.resolver().standing(sheet).mod);
    }
    PointingFiles pointing;
    for (const std::string& table : pointed_tables(game_)) {
      if (RowNames(game_, asker).prefix_of(table) == prefix_) pointing.add_those_pointing_at(table);
    }
    std::vector<std::string> users;
    for (const ResourceId resource : game_.names.select([](std::string_view name) {
           return extension_of(name).starts_with("ut") || extension_of(name) == "gda";
         })) {
      const Standing& standing = game_.resolver().standing(resource);
      if (standing.is_official || standing.excluded || own_.contains(resource.key()) || owners.contains(standing.mod))
        continue;
      const DocumentPtr document = game_.documents.open_once(resource).value_or(nullptr);
      bool uses_it = false;
      if (document && pointing.includes(document->name, document->bytes))
        std::ignore = for_each_value(*document,
                                     [&](const HeldValue& held) { uses_it |= points_here(resource, *document, held); });
      if (uses_it) users.push_back(cat(file_name_of(document->name), " of ", standing.mod));
    }
    if (!users.empty()) fix_.unfollowed.push_back(cat("other mods use the id ", old_id_, ": ", some_of(users), "."));
  }

  GameFiles& game_;
  std::string prefix_;
  int64_t old_id_;
  int64_t new_id_ = 0;
  Fix& fix_;
  std::unordered_set<uint64_t> own_;
  std::vector<std::string> changed_;
};

}  // namespace

Result<Fix> renumber_fix(GameFiles& game, const Renumbering& wanted) {
  Workspace& workspace = game.workspace;
  const std::optional<int64_t> old_id = parse_signed(trim(wanted.old_id));
  if (!old_id) return fail(ErrorKind::kInvalid, "an id is a whole number, and not \"", wanted.old_id, "\"");
  std::string prefix = game.tables().prefix_meant(wanted.prefix);
  std::optional<std::string> scope = wanted.scope;
  std::vector<ModFile> files;
  if (wanted.sheet) {
    const std::vector<std::string> joined = game.tables().prefixes_of(workspace.name(*wanted.sheet));
    if (prefix.empty() && !joined.empty()) prefix = joined[0];
    const ResourceId file = workspace.file_of(*wanted.sheet);
    if (!scope && is_package(workspace, file)) scope = workspace.address(file);
    if (!scope) files = TRY(files_of_mod(game, game.resolver().standing(*wanted.sheet).mod));
  }
  if (prefix.empty()) return fail(ErrorKind::kInvalid, "it is not known which table that row is of");
  if (scope) files = TRY(files_of_download(workspace, *scope, Unpacking::kOutermost));
  Fix fix{.is_copy = scope || std::ranges::any_of(files, [&](const ModFile& file) {
                       const Source& source = game.resolver().layout().source_of(file.resource);
                       return source.footing != Footing::kInstalled || source.root != Root::kDocuments;
                     })};
  for (const ModFile& file : fix.is_copy ? files : std::vector<ModFile>())
    fix.superseded.push_back(workspace.file_of(file.resource));
  TRY(Renumberer(game, prefix, *old_id, fix).run(files, wanted.new_id));
  return fix;
}

}  // namespace erfscope
