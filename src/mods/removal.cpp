// What needs a mod: add-ins by their prerequisites, and other mods and saves by its files and its rows.
#include "formats/save/labels.h"
#include "formats/save/save.h"
#include "game/checks/checks.h"
#include "game/meanings/pointers.h"
#include "mods/preview.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

class Removal final : public Scan {
 public:
  Removal(GameFiles& game, std::vector<ResourceId> others, std::unordered_set<uint64_t> files)
      : Scan(game, std::move(others)), files_(std::move(files)) {
    for (const ResourceId file : game.workspace.files()) {
      const Source& source = game.resolver().layout().source_of(file);
      if (is_of_mod(file) && source.area == Area::kAddIn) uids_.insert(source.owner);
    }
  }

  Findings run(uint32_t batch) override {
    Findings findings = Scan::run(batch);
    if (batch > 0) return findings;
    findings.scope = describe_playthrough(game_);
    add_returning_copies(findings);
    add_dependent_add_ins(findings);
    return findings;
  }

 private:
  bool is_of_mod(ResourceId resource) const { return files_.contains(game_.workspace.file_of(resource).key()); }

  std::optional<ResourceId> next_copy(std::string_view name) const {
    for (const ResourceId copy : game_.resolver().in_order(game_.resolver().copies_of(name))) {
      if (!is_of_mod(copy)) return copy;
    }
    return {};
  }

  bool goes_with_it(std::optional<ResourceId> resource) const {
    return resource && is_of_mod(*resource) && !next_copy(game_.workspace.name(*resource));
  }

  bool is_its_row(ResourceId asker, std::string_view table, int64_t id) const {
    const MergedTable* merged = table == kStringsTable ? nullptr : RowNames(game_, asker).merged(table);
    const std::span<const MergedTable::Row> rows =
        merged != nullptr ? merged->rows_with(id) : std::span<const MergedTable::Row>();
    return !rows.empty() && std::ranges::all_of(rows, [&](const MergedTable::Row& row) {
      return goes_with_it(merged->sheets[row.sheet].resource);
    });
  }

  void add_returning_copies(Findings& findings) const {
    for (const ResourceId resource : game_.names.all()) {
      const std::string_view name = game_.workspace.name(resource);
      if (!is_of_mod(resource) || !is_loaded_by_name(name) || game_.resolver().winner(name) != resource) continue;
      if (const std::optional<ResourceId> next = next_copy(name)) {
        findings.found.push_back({.kind = FindingKind::kReturns,
                                  .resource = *next,
                                  .text = cat("the copy of ", game_.resolver().standing(*next).mod, " is loaded again"),
                                  .severity = Severity::kNote,
                                  .related = {{resource, "removed"}}});
      }
    }
  }

  void add_dependent_add_ins(Findings& findings) const {
    const AddInList& list = game_.resolver().playthrough().add_ins().list();
    for (const AddIn& add_in : list.items) {
      for (const AddIn::Prerequisite& needed : add_in.prerequisites) {
        if (!uids_.contains(lower(needed.uid)) || why_off(add_in)) continue;
        Finding& finding = add_problem(findings, Severity::kError, FindingKind::kNeeded, *list.file,
                                       cat(add_in.title, " needs ", needed.name()), "Remove that too, or keep this.");
        finding.spot = {.field = add_in.path, .line = add_in.line};
        finding.mod = add_in.title;
      }
    }
  }

  std::vector<std::string> its_templates(std::string_view stem) {
    std::vector<std::string> names;
    for (const ResourceId copy : game_.names.find_stem(stem)) {
      const std::string name = ResName(game_.workspace.name(copy)).text();
      if (extension_of(name).starts_with("ut") && goes_with_it(copy)) names.push_back(name);
    }
    return names;
  }

  bool may_matter(ResourceId /*resource*/, ByteView /*bytes*/) override { return true; }

  // What one file needs of the mod, and where it first does.
  struct Needs {
    std::set<std::string> names;
    Spot first;

    void add(std::string name, const Spot& spot) {
      if (names.empty()) first = spot;
      names.insert(std::move(name));
    }
  };

  Status add_needs_of_values(ResourceId resource, const Document& document, Needs& needs) {
    const bool is_of_save = is_save(document);
    return for_each_value(document, [&](const HeldValue& held) {
      if (is_of_save && held.trail.back().id == saved::kTemplate) {
        for (std::string& name : its_templates(to_text(held.value))) needs.add(std::move(name), held.spot());
      }
      const std::optional<int64_t> id = row_id(held.value);
      const std::string table = id > 0 ? table_of_value(game_, document, held) : "";
      if (!table.empty() && is_its_row(resource, table, *id)) needs.add(cat("row ", *id, " of ", table), held.spot());
    });
  }

  void examine(ResourceId resource, const Document& document, Findings& findings) override {
    Needs needs;
    const bool is_of_save = is_save(document);
    for (const ListedAddIn& listed : add_ins_of_save(document)) {
      if (uids_.contains(lower(listed.uid)))
        needs.add(cat("the add-in ", listed.uid, " in its list"), {.field = listed.path});
    }
    for (const Link& link : is_of_save ? std::vector<Link>() : links_in(resource, document, findings)) {
      if (link.kind != Link::Kind::kCandidate && goes_with_it(link.target))
        needs.add(link.kind == Link::Kind::kString ? "string " + link.name : link.name, link.spot);
    }
    const Status walked = document.script ? Status() : add_needs_of_values(resource, document, needs);
    if (!walked) findings.skipped.push_back(cat(game_.workspace.path(resource), ": ", walked.error().message()));
    if (needs.names.empty()) return;
    Finding& finding =
        add_problem(findings, Severity::kWarning, FindingKind::kNeeded, resource,
                    cat(is_of_save ? "the save has " : "it uses ", some_of({needs.names.begin(), needs.names.end()})),
                    is_of_save ? "Keep the mod while you play this save, or take its items out first."
                               : "Remove that mod too, or keep this.");
    finding.spot = std::move(needs.first);
    if (is_of_save) finding.mod = "Saves";
  }

  std::unordered_set<uint64_t> files_;
  std::set<std::string> uids_;
};

}  // namespace

Result<std::unique_ptr<Job>> removal_job(GameFiles& game, std::string_view mod) {
  std::unordered_set<uint64_t> files;
  for (const ModFile& file : TRY(files_of_mod(game, mod))) files.insert(file.resource.key());
  std::vector<ResourceId> others = game.names.with_values();
  std::erase_if(others, [&](ResourceId resource) {
    if (extension_of(game.workspace.name(resource)) == "das") return false;
    const Standing& standing = game.resolver().standing(resource);
    return standing.is_official || (standing.excluded && !standing.is_of_other_campaign) ||
           files.contains(game.workspace.file_of(resource).key());
  });
  return std::make_unique<Removal>(game, std::move(others), std::move(files));
}

}  // namespace erfscope
