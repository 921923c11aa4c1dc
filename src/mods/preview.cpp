#include "mods/preview.h"

#include "base/limits.h"
#include "base/sorting.h"
#include "filetypes/file_types.h"
#include "formats/addin/list_writer.h"
#include "game/checks/checks.h"
#include "jobs/problems.h"
#include "mods/trial.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// "a, b and c"
std::string in_prose(std::vector<std::string> parts) {
  if (parts.size() < 2) return join(parts, "");
  const std::string last = parts.back();
  parts.pop_back();
  return cat(join(parts, ", "), " and ", last);
}

class Previewer {
 public:
  Previewer(GameFiles& real, Preview& preview, Trial& trial)
      : real_(real), preview_(preview), trial_(trial), resolver_(trial.game.resolver()), findings_(preview.findings) {}

  void run() {
    findings_.scope = describe_playthrough(trial_.game);
    std::vector<ResourceId> own = trial_.laid_resources();
    std::erase_if(own,
                  [&](ResourceId resource) { return trial_.ordinal_of(resource) >= preview_.placement.files.size(); });
    for (const ResourceId resource : own) {
      if (is_loaded_by_name(name(resource))) add_fate(resource);
    }
    add_problems(own);
    sort_by(findings_.found, [](const Finding& a, const Finding& b) { return a.severity > b.severity; });
    findings_.examined = own.size();
    findings_.meaning = {verdict(), contents(own)};
    if (std::string tables = touched_tables(own); !tables.empty()) findings_.meaning.push_back(std::move(tables));
  }

 private:
  std::string_view name(ResourceId resource) const { return file_name_of(trial_.game.workspace.name(resource)); }

  // The list of add-ins stands for the manifest that has added to it.
  ResourceId real(ResourceId resource) const {
    if (!trial_.is_laid(resource)) return trial_.real_resource(resource);
    const Placement& placement = preview_.placement;
    const size_t ordinal = trial_.ordinal_of(resource);
    return ordinal < placement.files.size() ? trial_.real_resource(resource, placement.files[ordinal].resource)
                                            : placement.manifests[0];
  }

  std::vector<Related> rivals_of(ResourceId resource, const std::vector<Copy>& copies) const {
    std::vector<Related> rivals;
    for (const Copy& copy : copies) {
      if (copy.fate != Fate::kNotLoaded && !trial_.is_laid(copy.resource) &&
          resolver_.can_meet(resource, copy.resource))
        rivals.push_back({real(copy.resource), copy.fate == Fate::kWinner ? "wins" : "hidden"});
    }
    // An archive that is overwritten may have had it.
    if (const std::optional<ResourceId> old = trial_.overwritten_by(trial_.ordinal_of(resource))) {
      for (const ResourceId copy : real_.names.find(name(resource))) {
        if (real_.workspace.file_of(copy) == *old) rivals.insert(rivals.begin(), {copy, "overwritten"});
      }
    }
    if (!rivals.empty()) rivals[0].is_rival = true;
    return rivals;
  }

  void add_fate(ResourceId resource) {
    const std::vector<Copy> copies = resolver_.which(name(resource));
    const auto own = std::ranges::find(copies, resource, &Copy::resource);
    if (own == copies.end()) return;
    std::string place = preview_.placement.files[trial_.ordinal_of(resource)].path;
    if (!resource.is_file()) append(place, "/", name(resource));
    Finding finding{.kind = FindingKind::kNew,
                    .resource = real(resource),
                    .label = place,
                    .text = "no open file has this name",
                    .severity = Severity::kNote,
                    .related = rivals_of(resource, copies),
                    .mod = preview_.placement.name};
    const auto mod_of = [&](const Related& rival) -> const Standing& {
      return real_.resolver().standing(rival.resource);
    };
    const auto of_mod =
        std::ranges::find_if(finding.related, [&](const Related& rival) { return !mod_of(rival).is_official; });
    if (own->fate == Fate::kNotLoaded) {
      const Standing& standing = resolver_.standing(resource);
      const bool is_meant =
          standing.is_of_other_campaign || !standing.source->language.empty() || !standing.source->quality.empty();
      finding.kind = FindingKind::kNotLoaded;
      finding.text = own->ruling.text();
      if (!is_meant) finding.severity = Severity::kWarning;
    } else if (own->fate == Fate::kHidden) {
      const bool is_by_other = !finding.related.empty() && !trial_.is_laid(copies[0].resource);
      finding.kind = FindingKind::kHidden;
      finding.text = cat("it loses to the copy of ", is_by_other ? mod_of(finding.related[0]).mod : "this download",
                         ": ", own->ruling.text());
      if (is_by_other) finding.severity = Severity::kWarning;
      if (is_by_other) hidden_by_.insert(mod_of(finding.related[0]).mod);
    } else if (of_mod != finding.related.end()) {
      finding.kind = FindingKind::kReplaces;
      finding.text = cat(of_mod->note == "overwritten" ? "it overwrites" : "it hides", " the copy of ",
                         mod_of(*of_mod).mod, of_mod->note == "overwritten" ? "" : ": " + own->ruling.text());
      finding.severity = Severity::kWarning;
      hides_.insert(mod_of(*of_mod).mod);
    } else if (!finding.related.empty()) {
      finding.kind = FindingKind::kReplaces;
      finding.text = "it replaces the game's file";
    }
    if (finding.kind != FindingKind::kNew) finding.certainty = own->ruling.certainty;
    findings_.found.push_back(std::move(finding));
  }

  bool is_its_doing(const Finding& finding) const {
    const auto is_own = [&](ResourceId resource) {
      return trial_.is_laid(resource) && trial_.ordinal_of(resource) < preview_.placement.files.size();
    };
    if (is_own(finding.resource) || std::ranges::any_of(finding.related, is_own, &Related::resource)) return true;
    return trial_.is_laid(finding.resource) && finding.kind != FindingKind::kAddinNoFolder &&
           titles_.contains(finding.mod);
  }

  // Unpacking them would be most of the work, and what they replace is known from their names.
  std::vector<ResourceId> without_large_media(std::vector<ResourceId> own) {
    const auto is_media = [&](ResourceId resource) { return !holds_values(name(resource)); };
    uint64_t bytes = 0;
    for (const ResourceId resource : own) bytes += is_media(resource) ? trial_.game.workspace.size(resource) : 0;
    if (bytes <= limits::kMediaBytesPreviewed) return own;
    findings_.skipped.push_back(cat("what is inside its ",
                                    counted(std::erase_if(own, is_media), "picture or sound", "pictures and sounds"),
                                    ": over the limit of ", limits::kMediaBytesPreviewed >> 20, " MiB for a preview"));
    return own;
  }

  void add_problems(const std::vector<ResourceId>& own) {
    Findings packed;
    for (const ResourceId manifest : preview_.placement.manifests) {
      const DocumentPtr document = real_.documents.open(manifest).value_or(nullptr);
      for (const AddIn& add_in : document ? add_ins_of(*document) : std::vector<AddIn>()) titles_.insert(add_in.title);
      if (!manifest.is_file() && equals_ignoring_case(real_.workspace.name(manifest), "Manifest.xml"))
        check_dazip(real_, manifest.container, packed);
      if (document && !real_.resolver().playthrough().add_ins().list().is_binding())
        check_manifest(real_, manifest, *document, packed);
    }
    std::ranges::move(packed.found, std::back_inserter(findings_.found));
    Findings problems = problems_with(trial_.game, without_large_media(own));
    std::ranges::move(problems.skipped, std::back_inserter(findings_.skipped));
    for (Finding& finding : problems.found) {
      if (!is_its_doing(finding)) continue;
      // A clash is told from the download's side.
      const auto mine =
          std::ranges::find_if(finding.related, [&](const Related& other) { return trial_.is_laid(other.resource); });
      if (!trial_.is_laid(finding.resource) && finding.kind == FindingKind::kIdClash) {
        finding.text.insert(0, cat(name(finding.resource), ": "));
        std::swap(finding.resource, mine->resource);
        std::swap(finding.spot, mine->spot);
      }
      if (trial_.is_laid(finding.resource) && trial_.ordinal_of(finding.resource) >= preview_.placement.files.size()) {
        finding.spot = {};
        finding.label.clear();
      }
      finding.resource = real(finding.resource);
      for (Related& other : finding.related) other.resource = real(other.resource);
      finding.mod = preview_.placement.name;
      findings_.found.push_back(std::move(finding));
    }
  }

  size_t count(const std::function<bool(const Finding&)>& counts) const {
    return static_cast<size_t>(std::ranges::count_if(findings_.found, counts));
  }

  std::string verdict() const {
    const auto of_kind = [&](FindingKind kind, Severity severity) {
      return count([&](const Finding& one) { return one.kind == kind && one.severity == severity; });
    };
    const size_t errors = count([](const Finding& one) { return one.severity == Severity::kError; });
    const size_t warnings = count([](const Finding& one) { return one.severity == Severity::kWarning; });
    if (preview_.placement.files.empty())
      return cat("Nothing of it would be installed", preview_.placement.groups.empty()
                                                         ? ": it has no file that the game loads"
                                                         : " until one of its options is chosen");
    if (!preview_.has_install) {
      return cat(errors > 0 ? cat("It has ", counted(errors, "error"), " of its own. ") : "",
                 "Open your game's folders beside it to see what it would replace or clash with");
    }
    std::vector<std::string> deeds;
    const auto tell = [&](std::string_view before, size_t number, const std::string& after) {
      if (number > 0) deeds.push_back(cat(before, counted(number, "file"), after));
    };
    tell("adds ", of_kind(FindingKind::kNew, Severity::kNote), "");
    tell("replaces ", of_kind(FindingKind::kReplaces, Severity::kNote), " of the game");
    tell("hides ", of_kind(FindingKind::kReplaces, Severity::kWarning),
         " of " + some_of({hides_.begin(), hides_.end()}));
    tell("loses ", of_kind(FindingKind::kHidden, Severity::kWarning),
         " to " + some_of({hidden_by_.begin(), hidden_by_.end()}));
    std::string gist = "No problem was found in what was examined";
    if (warnings > 0) gist = cat("It may not work as meant, with ", counted(warnings, "warning"));
    if (errors > 0) gist = cat("It would break something, with ", counted(errors, "error"));
    return deeds.empty() ? gist : cat(gist, ": it ", in_prose(deeds));
  }

  std::string contents(const std::vector<ResourceId>& own) const {
    std::map<std::string, size_t> counts;
    for (const ResourceId resource : own) {
      const std::string_view title = file_type_of(name(resource)).title;
      ++counts[title.empty() ? "other" : lower(title)];
    }
    std::vector<std::string> parts;
    for (const auto& [title, number] : counts) parts.push_back(cat(title, " × ", grouped(number)));
    return cat("This ", preview_.placement.kind, " installs ", counted(own.size(), "file"), parts.empty() ? "" : ": ",
               join(parts, ", "));
  }

  std::string touched_tables(const std::vector<ResourceId>& own) const {
    std::set<std::string> tables;
    for (const ResourceId resource : own) {
      if (extension_of(name(resource)) != "gda") continue;
      const std::vector<std::string> prefixes = trial_.game.tables().prefixes_of(name(resource));
      if (!prefixes.empty()) tables.insert(prefixes[0]);
    }
    if (tables.empty()) return "";
    return cat("It touches the table", tables.size() > 1 ? "s " : " ", in_prose({tables.begin(), tables.end()}));
  }

  GameFiles& real_;
  Preview& preview_;
  Trial& trial_;
  const Resolver& resolver_;
  Findings& findings_;
  std::set<std::string> titles_;  // of its add-ins
  std::set<std::string> hides_;
  std::set<std::string> hidden_by_;
};

}  // namespace

Result<std::vector<NewFile>> installed_files(GameFiles& game, const Placement& placement,
                                             std::vector<std::string>& notes) {
  std::vector<NewFile> files;
  for (const ModFile& file : placement.files)
    files.push_back({file.path, TRY(snapshot_of(game.workspace, file.resource))});
  const AddInList& list = game.resolver().playthrough().add_ins().list();
  if (placement.manifests.empty() || list.state == AddInList::State::kNotOpen) return files;
  ListParts parts{.list = list.file ? TRY(game.documents.open(*list.file)) : nullptr};
  for (const ResourceId manifest : placement.manifests) parts.arriving.push_back(TRY(game.documents.open(manifest)));
  WrittenList written = TRY(write_add_in_list(parts));
  std::ranges::move(written.notes, std::back_inserter(notes));
  files.push_back({"Settings/AddIns.xml", memory_source(std::move(written.bytes))});
  return files;
}

Result<Preview> preview_download(GameFiles& game, std::string_view scope, const Picks& picks) {
  Preview preview{TRY(place_download(game, scope, picks))};
  const std::vector<ResourceId> own = TRY(open_files_in(game.workspace, scope));
  preview.has_install = game.workspace.files().size() > own.size();
  std::vector<std::string> unheeded;
  std::vector<NewFile> files = TRY(installed_files(game, preview.placement, unheeded));
  // Without a list, an add-in's priority is read from its manifest.
  const bool is_listed = files.size() > preview.placement.files.size();
  for (const ResourceId manifest : is_listed ? std::vector<ResourceId>() : preview.placement.manifests)
    files.push_back({cat("Manifests/", files.size(), "/Manifest.xml"), TRY(snapshot_of(game.workspace, manifest))});
  Trial trial(game, files, own);
  Previewer(game, preview, trial).run();
  std::ranges::copy(preview.placement.notes, std::back_inserter(preview.findings.skipped));
  return preview;
}

}  // namespace erfscope
