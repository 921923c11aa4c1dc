#include "jobs/problems.h"

#include <unordered_set>

#include "formats/addin/addin.h"
#include "game/checks/checks.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// The game's own files are not the user's to mend.
std::vector<ResourceId> to_check(GameFiles& game) {
  const LoadOrder order(game);
  std::vector<ResourceId> chosen =
      game.names.select([](std::string_view name) { return holds_values(name) || extension_of(name) == "dds"; });
  std::erase_if(chosen, [&](ResourceId resource) {
    return order.is_base_game(resource) || game.workspace.container_id(resource);
  });
  return chosen;
}

class Problems final : public Scan {
 public:
  explicit Problems(GameFiles& game) : Scan(game, to_check(game)), rules_(game) {}

  Findings run(uint32_t batch) override {
    Findings findings = Scan::run(batch);
    if (batch > 0) return findings;
    check_archives(findings.found);
    check_packages(game_, findings.found);
    check_tables(rules_, findings.found);
    check_strings(game_, rules_, findings.found);
    check_plots(game_, rules_, findings.found);
    return findings;
  }

 private:
  bool may_matter(ResourceId /*resource*/, ByteView /*bytes*/) override { return true; }

  static Finding unreadable(ResourceId resource, const Error& error) {
    const bool is_fault = error.kind() == ErrorKind::kMalformed || error.kind() == ErrorKind::kIo || resource.is_file();
    return problem(is_fault ? Severity::kError : Severity::kNote, FindingKind::kUnreadable, resource, error.message(),
                   is_fault ? "Export, pack or download it again." : "It could not be checked.");
  }

  void on_unreadable(ResourceId resource, const Error& error, Findings& findings) override {
    findings.found.push_back(unreadable(resource, error));
  }

  void check_archives(std::vector<Finding>& found) const {
    const Workspace& workspace = game_.workspace;
    workspace.for_each_container([&](uint32_t id) {
      const Container& container = workspace.container(id);
      if (container.error) found.push_back(unreadable(container.self, *container.error));
    });
  }

  void examine(ResourceId resource, const Document& document, Findings& findings) override {
    if (const Status sound = game_.workspace.check(resource); !sound) on_unreadable(resource, sound.error(), findings);
    for (const Diagnostic& fault : document.diagnostics.all()) {
      const std::string_view advice = fault.line ? "Correct that line." : "Export the file again from its source.";
      Finding& finding =
          findings.found.emplace_back(problem(fault.severity, FindingKind::kFile, resource, fault.message,
                                              fault.severity == Severity::kNote ? "" : advice));
      finding.spot = {.field = fault.line ? "" : fault.path, .line = fault.line};
      finding.label = fault.line ? cat("line ", *fault.line) : fault.path;
    }
    if (ResName(document.name).text() == "manifest.xml" && document.tree && add_ins_of(document).empty()) {
      findings.found.push_back(problem(Severity::kError, FindingKind::kManifest, resource,
                                       "the manifest describes no add-in",
                                       "It needs Manifest, AddInsList and an AddInItem with a UID."));
    }
    if (is_loaded_by_name(document.name)) check_links(resource, document, findings);
  }

  void check_links(ResourceId resource, const Document& document, Findings& findings) {
    const bool has_game = rules_.order().has_base_game();
    std::unordered_set<std::string> seen;
    for (Link& link : links_in(rules_, resource, document, findings)) {
      const bool is_string = link.kind == Link::Kind::kString;
      const bool is_needed = link.kind == Link::Kind::kName || (is_string && has_game && !game_.talk.tables().empty());
      if (link.target || !is_needed || !seen.insert(lower(link.name)).second) continue;
      // The game's own icons lie in atlases, and are no files. A string may have its text inline.
      const bool is_sure = has_game && !is_string && !lower(link.purpose).contains("icon");
      const std::string what = is_string ? cat("string ", link.name) : cat(link.name, " (", link.purpose, ")");
      Finding& finding = findings.found.emplace_back(problem(
          is_sure ? Severity::kWarning : Severity::kNote, FindingKind::kMissingReference, resource,
          what + " is not among the open files",
          has_game ? "Add it to the mod, or correct the name." : "It may be the game's: open the game's folder too."));
      finding.spot = std::move(link.spot);
      finding.label = std::move(link.label);
    }
  }

  GameRules rules_;
};

}  // namespace

std::unique_ptr<Job> problems_job(GameFiles& game) { return std::make_unique<Problems>(game); }

}  // namespace erfscope
