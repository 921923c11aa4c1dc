// Whether AddIns.xml, the add-ins' folders and the saves agree.
#include "formats/save/save.h"
#include "game/checks/checks.h"

namespace erfscope {
namespace {

using ListState = AddInList::State;

// Why an add-in is not there for what needs it. Nothing if it is, or if that cannot be told.
std::optional<std::string_view> why_absent(const Resolver& resolver, std::string_view uid) {
  const AddIns& add_ins = resolver.playthrough().add_ins();
  if (const AddIn* listed = add_ins.list().find(uid)) {
    if (!why_off(*listed)) return {};
    return "turned off";
  }
  if (add_ins.list().state != ListState::kSound || add_ins.offers().find(uid) != nullptr) return {};
  if (equals_ignoring_case(uid, kAwakening) && (add_ins.has_folder(uid) || !resolver.layout().has_install())) return {};
  return "not installed";
}

class ListCheck {
 public:
  ListCheck(GameFiles& game, Findings& findings)
      : game_(game), resolver_(game.resolver()), add_ins_(resolver_.playthrough().add_ins()), findings_(findings) {}

  void run() {
    const AddInList& list = add_ins_.list();
    if (list.state == ListState::kNotOpen) return note_unopened();
    if (list.state != ListState::kSound) return check_state(list);
    for (const AddIn& add_in : list.items) check_item(*list.file, add_in);
    for (const Root root : {Root::kDocuments, Root::kInstall}) {
      for (const auto& [uid, file] : add_ins_.folders(root)) check_folder(uid, file);
    }
    if (unverified_ > 0) {
      findings_.skipped.push_back(cat("the folders of ", counted(unverified_, "listed add-in"),
                                      ": open both the game's install and its folder in Documents"));
    }
  }

 private:
  size_t folder_count() const {
    return add_ins_.folders(Root::kDocuments).size() + add_ins_.folders(Root::kInstall).size();
  }

  void note_unopened() {
    if (folder_count() > 0) findings_.skipped.emplace_back("which add-ins are on: Settings/AddIns.xml is not open");
  }

  void check_state(const AddInList& list) {
    constexpr std::string_view kAdvice =
        "Put back a backup of it, or install each add-in again. GOG keeps a clean list in the install, in "
        "__support/userdocs.";
    if (list.state == ListState::kMalformed) {
      const DocumentPtr document = game_.documents.open(*list.file).value_or(nullptr);
      for (const Diagnostic& fault : document ? document->diagnostics.all() : std::vector<Diagnostic>()) {
        if (fault.severity != Severity::kError) continue;
        Finding& finding = add_problem(findings_, Severity::kError, FindingKind::kAddinList, *list.file, fault.message,
                                       "Correct that line: the list has one root, and an & is written &amp;.");
        finding.kind = FindingKind::kFile;
        finding.certainty = Certainty::kUnknown;
        finding.spot.line = fault.line;
        if (fault.line) finding.label = cat("line ", *fault.line);
      }
      findings_.skipped.emplace_back("whether AddIns.xml agrees with the folders: it cannot be read as a whole");
      return;
    }
    // A game without add-ins has an empty list, or none.
    const bool has_no_bytes = list.file && game_.workspace.size(*list.file) == 0;
    if (folder_count() == 0 && !has_no_bytes) return;
    const auto& folders =
        add_ins_.folders(add_ins_.folders(Root::kDocuments).empty() ? Root::kInstall : Root::kDocuments);
    const std::string text =
        cat(list.file ? "AddIns.xml is empty" : "there is no Settings/AddIns.xml", ", so no add-in is loaded",
            folder_count() > 0 ? cat(", though ", grouped(folder_count()), " have a folder") : "");
    Finding& finding = add_problem(findings_, Severity::kError, FindingKind::kAddinList,
                                   list.file ? *list.file : folders.begin()->second, text, kAdvice);
    finding.certainty = Certainty::kReported;
    if (list.file) finding.spot.line = 1;
    if (list.file) finding.label = "line 1";
  }

  void add(Severity severity, FindingKind kind, ResourceId file, const AddIn& add_in, std::string text,
           std::string_view advice) {
    Finding& finding = add_problem(findings_, severity, kind, file, std::move(text), advice);
    finding.spot = {.field = add_in.path, .line = add_in.line};
    finding.label = cat("line ", add_in.line);
    finding.mod = add_in.title;
    finding.certainty = Certainty::kReported;
  }

  bool can_see_folder(const AddIn& add_in) const {
    if (add_in.is_official || is_official_uid(add_in.uid)) return resolver_.layout().has_install();
    return std::ranges::any_of(resolver_.layout().folders(), [](const auto& folder) {
      const Source& source = *folder.first;
      return source.footing == Footing::kInstalled && source.root == Root::kDocuments &&
             !equals_ignoring_case(source.folder, "settings");
    });
  }

  void check_item(ResourceId file, const AddIn& add_in) {
    if (add_ins_.list().find(add_in.uid) != &add_in) {
      add(Severity::kWarning, FindingKind::kAddinList, file, add_in, cat(add_in.uid, " is listed twice"),
          "Keep one of the two.");
      findings_.found.back().effect = "What the game does then is not known.";
      findings_.found.back().certainty = Certainty::kUnknown;
      return;
    }
    if (!add_in.is_enabled) return;
    if (const std::optional<Ruling> off = why_off(add_in)) {
      return add(Severity::kWarning, FindingKind::kAddinOff, file, add_in, off->reason,
                 "In its item, set Type to 1 and GameVersion to 1.0.");
    }
    if (add_in.type.empty()) {
      add(Severity::kNote, FindingKind::kAddinOff, file, add_in,
          cat("the add-in ", add_in.title, " has no Type, and such an add-in has been seen to stay off"),
          "Add <Type>1</Type> to its item.");
    }
    if (!add_ins_.has_folder(add_in.uid) && !can_see_folder(add_in)) {
      ++unverified_;
    } else if (!add_ins_.has_folder(add_in.uid)) {
      add(Severity::kWarning, FindingKind::kAddinNoFolder, file, add_in,
          cat(add_in.title, " is listed, but AddIns/", add_in.uid, " is missing or empty"),
          "Install it again, or take it out of the list. It is fine if the add-in has only files in override.");
    }
    for (const AddIn::Prerequisite& needed : add_in.prerequisites) {
      if (const auto why = why_absent(resolver_, needed.uid)) {
        add(Severity::kError, FindingKind::kPrerequisite, file, add_in,
            cat(add_in.title, " needs ", needed.name(), ", which is ", *why),
            "Install that and turn it on, or turn this off.");
      }
    }
  }

  void check_folder(const std::string& uid, ResourceId file) {
    if (uid == kAwakening || add_ins_.list().find(uid) != nullptr) return;
    Finding& finding = add_problem(findings_, Severity::kWarning, FindingKind::kAddinUnlisted, file,
                                   cat("the folder AddIns/", uid, " is not listed in AddIns.xml, so it is not loaded"),
                                   "Install its DAZIP again, or copy the item of its Manifest.xml into the list.");
    finding.certainty = Certainty::kReported;
    finding.related = {{*add_ins_.list().file, "the list"}};
  }

  GameFiles& game_;
  const Resolver& resolver_;
  const AddIns& add_ins_;
  Findings& findings_;
  size_t unverified_ = 0;
};

}  // namespace

void check_add_ins(GameFiles& game, Findings& findings) {
  if (game.resolver().playthrough().rules().lists_add_ins) ListCheck(game, findings).run();
}

void check_save(GameFiles& game, ResourceId resource, const Document& document, Findings& findings) {
  std::vector<std::string> absent;
  Spot spot;
  for (const ListedAddIn& listed : add_ins_of_save(document)) {
    // Saves list offers too, which nothing needs.
    if (game.resolver().playthrough().add_ins().offers().find(listed.uid) != nullptr) continue;
    const std::optional<std::string_view> why = why_absent(game.resolver(), listed.uid);
    if (!why) continue;
    if (absent.empty()) spot.field = listed.path;
    absent.push_back(cat(listed.title.empty() ? listed.uid : listed.title, " (", *why, ")"));
  }
  if (absent.empty()) return;
  Finding& finding = add_problem(
      findings, Severity::kWarning, FindingKind::kSaveAddin, resource, cat("the save lists ", join(absent, ", ")),
      "If it loads well, do nothing: a save lists more than it needs. Otherwise install those or turn them on.");
  finding.spot = std::move(spot);
  finding.mod = "Saves";
  finding.certainty = Certainty::kUnknown;
}

void check_manifest(GameFiles& game, ResourceId resource, const Document& document, Findings& findings) {
  const Resolver& resolver = game.resolver();
  const Source& source = resolver.layout().source_of(resource);
  const std::vector<AddIn> add_ins = add_ins_of(document);
  const bool is_of_dazip = ends_with_ignoring_case(source.download, ".dazip");
  const bool is_of_other_tool = ends_with_ignoring_case(source.download, ".override") ||
                                ends_with_ignoring_case(source.download, ".dadbdata") || !is_add_in_manifest(document);
  if (add_ins.empty() && (is_of_dazip || !is_of_other_tool)) {
    add_problem(findings, Severity::kError, FindingKind::kManifest, resource, "the manifest describes no add-in",
                "It needs Manifest, AddInsList and an AddInItem with a UID.");
  }
  // What is installed is checked by its item in the list.
  for (const AddIn& add_in : source.footing == Footing::kInstalled ? std::vector<AddIn>() : add_ins) {
    for (const AddIn::Prerequisite& needed : add_in.prerequisites) {
      const AddIns& known = resolver.playthrough().add_ins();
      if (known.manifests().contains(lower(needed.uid))) continue;
      const std::optional<std::string_view> why = why_absent(resolver, needed.uid);
      if (!why && known.list().state == ListState::kSound) continue;
      Finding& finding =
          add_problem(findings, why ? Severity::kError : Severity::kNote, FindingKind::kPrerequisite, resource,
                      cat(add_in.title, " needs ", needed.name(), why ? cat(", which is ", *why) : ""),
                      why ? "Install that first, and turn it on."
                          : "Open the game's folder in Documents to see whether it is there.");
      finding.spot.field = add_in.path;
    }
  }
}

}  // namespace erfscope
