// Whether a DAZIP's manifest agrees with its content, and whether a download has been left packed.
#include "formats/addin/addin.h"
#include "game/checks/checks.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kUnderContents = "contents/";

class PackageCheck {
 public:
  // The paths are from Contents down, in lower case.
  PackageCheck(ResourceId manifest, std::vector<std::string> paths, Findings& findings)
      : manifest_(manifest), paths_(std::move(paths)), findings_(findings) {}

  void run(const std::vector<AddIn>& add_ins) {
    std::set<std::string> own_folders;
    for (const AddIn& add_in : add_ins) {
      check_own_folder(add_in);
      own_folders.insert(folder_of(add_in));
    }
    for (const std::string& folder : folders(2)) {
      if (own_folders.contains(folder) || !(folder.starts_with("addins/") || folder.starts_with("offers/"))) continue;
      add(Severity::kError, {},
          cat("Contents/", folder.substr(0, folder.size() - 1), " belongs to no add-in of the manifest"),
          "The game will not load it: make the UID and the folder's name the same.");
    }
    check_file_lists(add_ins);
  }

 private:
  static std::string folder_of(const AddIn& add_in) {
    return cat(add_in.is_offer ? "offers/" : "addins/", lower(add_in.uid), "/");
  }

  static std::string source_folder(const AddIn::Folder& listed) {
    std::string folder = lower(listed.source);
    std::ranges::replace(folder, '\\', '/');
    return folder.empty() || folder.ends_with('/') ? folder : folder + "/";
  }

  bool has(std::string_view folder) const {
    return std::ranges::any_of(paths_, [&](const std::string& path) { return path.starts_with(folder); });
  }

  // Those at a depth, each with a last slash.
  std::set<std::string> folders(size_t depth) const {
    std::set<std::string> found;
    for (const std::string& path : paths_) {
      const std::vector<std::string_view> parts = split(path, '/');
      if (parts.size() > depth) found.insert(path.substr(0, static_cast<size_t>(parts[depth].data() - path.data())));
    }
    return found;
  }

  void add(Severity severity, const std::string& field, std::string text, std::string_view advice) {
    add_problem(findings_, severity, FindingKind::kManifestFolders, manifest_, std::move(text), advice).spot.field =
        field;
  }

  void check_own_folder(const AddIn& add_in) {
    if (has(folder_of(add_in))) return;
    // An add-in may bring nothing but global files.
    const bool is_global = has("packages/") && !has("addins/") && !has("offers/");
    add(is_global ? Severity::kNote : Severity::kError, add_in.path,
        cat("the add-in's UID is ", add_in.uid, ", but there is no folder Contents/",
            add_in.is_offer ? "offers/" : "addins/", add_in.uid),
        is_global ? "That is fine if it has only global files." : "Make the UID and the folder's name the same.");
  }

  void check_file_lists(const std::vector<AddIn>& add_ins) {
    std::vector<std::string> listed;
    for (const AddIn& add_in : add_ins) {
      for (const AddIn::Folder& folder : add_in.files) {
        if (has(listed.emplace_back(source_folder(folder)))) continue;
        add(Severity::kWarning, add_in.path, cat("the FileList names ", folder.source, ", which is not under Contents"),
            "Add the folder, or take it out of the FileList.");
        findings_.found.back().effect = "Files that were meant to be in the package may be missing.";
      }
    }
    if (listed.empty()) {
      Finding& finding = add_problem(findings_, Severity::kError, FindingKind::kManifest, manifest_,
                                     "the manifest has no FileList, so the updater refuses it",
                                     R"(Add <FileList><Folder src="addins/" Type="addin"/></FileList> to its item.)");
      finding.certainty = Certainty::kSeen;
      return;
    }
    std::set<std::string> unlisted;
    for (const std::string& path : paths_) {
      const auto covers = [&](const std::string& folder) { return path.starts_with(folder); };
      if (path.contains('/') && std::ranges::none_of(listed, covers)) unlisted.insert(path.substr(0, path.find('/')));
    }
    for (const std::string& folder : unlisted) {
      add(Severity::kError, add_ins[0].path,
          cat("Contents/", folder, " is not in the FileList, so it is not installed"),
          "Add a Folder for it to the FileList.");
    }
  }

  ResourceId manifest_;
  std::vector<std::string> paths_;
  Findings& findings_;
};

}  // namespace

void check_dazip(GameFiles& game, uint32_t package, Findings& findings) {
  const Workspace& workspace = game.workspace;
  std::optional<ResourceId> manifest;
  std::vector<std::string> paths;
  for (const ResourceId entry : workspace.contents(package)) {
    std::string path = lower(workspace.name(entry));
    std::ranges::replace(path, '\\', '/');
    if (path == "manifest.xml") manifest = entry;
    if (path.starts_with(kUnderContents)) paths.push_back(path.substr(kUnderContents.size()));
  }
  if (!manifest) {
    add_problem(findings, Severity::kError, FindingKind::kManifest, workspace.container(package).self,
                "there is no Manifest.xml at its top",
                "Zip Manifest.xml and Contents themselves, not the folder around them.");
    return;
  }
  // A manifest that cannot be read is reported with the other files.
  const DocumentPtr document = game.documents.open(*manifest).value_or(nullptr);
  const std::vector<AddIn> add_ins = document ? add_ins_of(*document) : std::vector<AddIn>();
  if (!add_ins.empty()) PackageCheck(*manifest, std::move(paths), findings).run(add_ins);
}

void check_packages(GameFiles& game, Findings& findings) {
  const Workspace& workspace = game.workspace;
  workspace.for_each_container([&](uint32_t id) {
    const Container& package = workspace.container(id);
    if (package.archive && extension_of(workspace.name(package.self)) == "dazip") check_dazip(game, id, findings);
  });
}

void check_packed_mods(GameFiles& game, Findings& findings) {
  static const std::vector<std::string_view> kDownloads = split_words("dazip zip 7z rar override");
  for (const ResourceId file : game.workspace.files()) {
    const std::string extension = extension_of(game.workspace.name(file));
    if (!std::ranges::contains(kDownloads, extension)) continue;
    const Source& source = game.resolver().layout().source_of(file);
    if (source.footing != Footing::kInstalled || (source.area != Area::kOverride && source.section != "override"))
      continue;
    Finding& finding = add_problem(
        findings, Severity::kWarning, FindingKind::kStillPacked, file,
        "it lies in override still packed, and the game cannot open it",
        extension == "dazip"
            ? "Install it with daupdater.exe, which is in the game's bin_ship folder, and take it out of override."
            : "Unpack it, and take the archive out of override.");
    finding.mod = game.workspace.name(file);
    finding.certainty = Certainty::kReported;
  }
}

}  // namespace erfscope
