#include "jobs/problems.h"

#include <unordered_set>

#include "codec/hashes.h"
#include "filetypes/file_types.h"
#include "game/checks/checks.h"
#include "jobs/conflicts.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

void add_unreadable(Findings& findings, ResourceId resource, const Error& error) {
  const bool is_fault = error.kind() == ErrorKind::kMalformed || error.kind() == ErrorKind::kIo || resource.is_file();
  add_problem(findings, is_fault ? Severity::kError : Severity::kNote, FindingKind::kUnreadable, resource,
              error.message(), is_fault ? "Export, pack or download it again." : "It could not be checked.");
}

// The game's own files are not the user's to mend.
std::vector<ResourceId> of_mods(GameFiles& game) {
  const Resolver& resolver = game.resolver();
  std::vector<ResourceId> chosen;
  for (const ResourceId resource : game.names.all()) {
    const Standing& standing = resolver.standing(resource);
    if (!resolver.is_base_game(resource) && standing.source->area != Area::kOffer) chosen.push_back(resource);
  }
  std::erase_if(chosen, [&](ResourceId resource) {
    // The list has its own check, and a damaged archive too.
    const AddInList& list = resolver.playthrough().add_ins().list();
    return (resource == list.file && list.state != AddInList::State::kSound) || game.workspace.container_id(resource);
  });
  return chosen;
}

bool can_be_checked(std::string_view name) { return holds_values(name) || extension_of(name) == "dds"; }

class FileChecks final : public Scan {
 public:
  FileChecks(GameFiles& game, std::vector<ResourceId> chosen, const std::map<std::string, size_t>& unchecked)
      : Scan(game, std::move(chosen)) {
    for (const auto& [extension, count] : unchecked)
      left_out_.push_back(cat(counted(count, cat(".", extension, " file")), ": Erfscope cannot look into this kind"));
  }

 private:
  bool may_matter(ResourceId /*resource*/, ByteView /*bytes*/) override { return true; }

  void on_unreadable(ResourceId resource, const Error& error, Findings& findings) override {
    add_unreadable(findings, resource, error);
    if (findings.found.back().severity == Severity::kNote) Scan::on_unreadable(resource, error, findings);
  }

  void examine(ResourceId resource, const Document& document, Findings& findings) override {
    if (const Status sound = game_.workspace.check(resource); !sound) on_unreadable(resource, sound.error(), findings);
    const std::vector<Diagnostic> faults = document.diagnostics.all();
    for (const Diagnostic& fault : faults) {
      const std::string_view advice = fault.line ? "Correct that line." : "Export the file again from its source.";
      Finding& finding = add_problem(findings, fault.severity, FindingKind::kFile, resource, fault.message,
                                     fault.severity == Severity::kNote ? "" : advice);
      finding.spot = {.field = fault.line ? "" : fault.path, .line = fault.line};
      finding.label = fault.line ? cat("line ", *fault.line) : fault.path;
    }
    const bool is_understood = document.tree || document.table || document.text || document.image;
    if (!is_understood && faults.empty() && is_loaded_by_name(document.name))
      findings.skipped.push_back(cat(game_.workspace.path(resource), ": Erfscope does not know its format"));
    if (ResName(document.name).text() == "manifest.xml" && document.tree)
      check_manifest(game_, resource, document, findings);
    check_save(game_, resource, document, findings);
    if (is_loaded_by_name(document.name)) check_links(resource, document, findings);
  }

  void check_links(ResourceId resource, const Document& document, Findings& findings) {
    const Resolver& resolver = game_.resolver();
    const bool has_game = resolver.layout().has_base_game();
    // What the game does not load can miss nothing.
    const bool is_loaded = resolver.is_loaded(resource);
    std::unordered_set<std::string> seen;
    for (Link& link : links_in(resource, document, findings)) {
      const bool is_string = link.kind == Link::Kind::kString;
      const bool is_needed =
          link.kind == Link::Kind::kName || (is_string && has_game && !game_.strings().tables().empty());
      const Standing* found = link.target ? &resolver.standing(*link.target) : nullptr;
      const bool is_missing = found == nullptr || (is_loaded && found->excluded && !found->is_of_other_campaign &&
                                                   found->source->quality.empty() && found->source->language.empty());
      if (!is_missing || !is_needed || !seen.insert(lower(link.name)).second) continue;
      // The game's own icons lie in atlases, and are no files. A string may have its text inline.
      const bool is_sure = has_game && is_loaded && !is_string && !lower(link.purpose).contains("icon");
      const std::string what = is_string ? cat("string ", link.name) : cat(link.name, " (", link.purpose, ")");
      Finding& finding = add_problem(
          findings, is_sure ? Severity::kWarning : Severity::kNote, FindingKind::kMissingReference, resource,
          cat(what,
              found == nullptr ? " is not among the open files" : cat(" is not loaded: ", found->excluded->reason)),
          has_game ? "Add it to the mod, or correct the name." : "It may be the game's: open the game's folder too.");
      finding.spot = std::move(link.spot);
      finding.label = std::move(link.label);
    }
  }
};

std::unique_ptr<Job> file_checks(GameFiles& game, std::vector<ResourceId> chosen) {
  std::map<std::string, size_t> unchecked;
  std::erase_if(chosen, [&](ResourceId resource) {
    const std::string_view name = game.workspace.name(resource);
    if (can_be_checked(name)) return false;
    if (is_loaded_by_name(name)) ++unchecked[extension_of(name)];
    return true;
  });
  return std::make_unique<FileChecks>(game, std::move(chosen), unchecked);
}

// Only its entries are read otherwise, and those have no checksums of their own.
Status check_whole_archive(const Workspace& workspace, ResourceId nested) {
  constexpr uint64_t kStep = 4U << 20;
  const Archive* outer = workspace.container(nested.container).archive.get();
  if (workspace.stored_entry(nested) == nullptr || !outer->has_checksums()) return {};
  const SourcePtr bytes = TRY(workspace.stream(nested));
  uint32_t crc = 0;
  for (uint64_t at = 0; at < bytes->size(); at += kStep) crc = crc32(TRY(bytes->read_up_to(at, kStep)), crc);
  return outer->check_crc(nested.entry, crc);
}

void check_archives(GameFiles& game, Findings& findings) {
  note_what_is_left_out(game, findings);
  game.workspace.for_each_container([&](uint32_t id) {
    const Container& container = game.workspace.container(id);
    const Status sound =
        container.error ? Failure(*container.error) : check_whole_archive(game.workspace, container.self);
    if (!sound) add_unreadable(findings, container.self, sound.error());
  });
}

class JointChecks final : public Job {
 public:
  explicit JointChecks(GameFiles& game) : game_(game) {}
  uint32_t batch_count() const override { return 1; }
  Findings run(uint32_t /*batch*/) override {
    Findings findings;
    for (const auto check : {check_add_ins, check_archives, check_packed_mods, check_packages, check_character_creator,
                             check_tables, check_strings, check_plots}) {
      check(game_, findings);
    }
    return findings;
  }

 private:
  GameFiles& game_;
};

class Sequence final : public Job {
 public:
  void add(std::unique_ptr<Job> job) {
    count_ += job->batch_count();
    jobs_.push_back(std::move(job));
  }
  uint32_t batch_count() const override { return count_; }
  Findings run(uint32_t batch) override {
    Job& job = job_of(batch);
    return job.run(batch);
  }
  std::vector<uint32_t> small_files(uint32_t batch) const override {
    const Job& job = job_of(batch);
    return job.small_files(batch);
  }

 private:
  // `batch` becomes the job's own number for it.
  Job& job_of(uint32_t& batch) const {
    auto job = jobs_.begin();
    for (; batch >= (*job)->batch_count(); ++job) batch -= (*job)->batch_count();
    return **job;
  }

  std::vector<std::unique_ptr<Job>> jobs_;
  uint32_t count_ = 0;
};

}  // namespace

std::unique_ptr<Job> problems_job(GameFiles& game) {
  auto all = std::make_unique<Sequence>();
  all->add(file_checks(game, of_mods(game)));
  all->add(std::make_unique<JointChecks>(game));
  return all;
}

Findings problems_with(GameFiles& game, std::vector<ResourceId> files) {
  Findings all = JointChecks(game).run(0);
  std::erase_if(files, [&](ResourceId file) { return game.workspace.container_id(file).has_value(); });
  const std::unique_ptr<Job> job = file_checks(game, std::move(files));
  for (uint32_t batch = 0; batch < job->batch_count(); ++batch) {
    Findings more = job->run(batch);
    std::ranges::move(more.found, std::back_inserter(all.found));
    std::ranges::move(more.skipped, std::back_inserter(all.skipped));
  }
  return all;
}

std::unique_ptr<Job> verdict_job(GameFiles& game) {
  auto all = std::make_unique<Sequence>();
  all->add(std::make_unique<JointChecks>(game));
  all->add(conflicts_job(game, ConflictScope::kOfMods));
  all->add(file_checks(game, of_mods(game)));
  return all;
}

}  // namespace erfscope
