// Whether a DAZIP's manifest agrees with its folders.
#include "formats/addin/addin.h"
#include "game/checks/checks.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

struct Layout {
  std::optional<ResourceId> manifest;
  std::vector<std::string> add_in_folders;
  bool has_packages = false;
};

Layout layout_of(const Workspace& workspace, uint32_t package) {
  Layout layout;
  for (const ResourceId entry : workspace.contents(package)) {
    std::string path = lower(workspace.name(entry));
    std::ranges::replace(path, '\\', '/');
    if (path == "manifest.xml") layout.manifest = entry;
    layout.has_packages |= path.starts_with("contents/packages/");
    const std::vector<std::string_view> parts = split(path, '/');
    const bool is_in_add_in = parts.size() > 3 && path.starts_with("contents/addins/");
    if (is_in_add_in && !std::ranges::contains(layout.add_in_folders, parts[2]))
      layout.add_in_folders.emplace_back(parts[2]);
  }
  return layout;
}

void compare(ResourceId manifest, const std::vector<AddIn>& add_ins, const Layout& layout,
             std::vector<Finding>& found) {
  std::vector<std::string> uids;
  for (const AddIn& add_in : add_ins) {
    uids.push_back(lower(add_in.uid));
    if (add_in.is_offer || std::ranges::contains(layout.add_in_folders, uids.back())) continue;
    // An add-in may bring nothing but global files.
    const bool is_global = layout.has_packages && layout.add_in_folders.empty();
    found.push_back(problem(
        is_global ? Severity::kNote : Severity::kError, FindingKind::kManifestFolders, manifest,
        cat("the add-in's UID is ", add_in.uid, ", but there is no folder Contents/addins/", add_in.uid),
        is_global ? "That is fine if it has only global files." : "Make the UID and the folder's name the same."));
    found.back().spot.field = add_in.path;
  }
  for (const std::string& folder : layout.add_in_folders) {
    if (std::ranges::contains(uids, folder)) continue;
    found.push_back(problem(Severity::kError, FindingKind::kManifestFolders, manifest,
                            cat("Contents/addins/", folder, " belongs to no add-in of the manifest"),
                            "The game will not load it: make the UID and the folder's name the same."));
  }
}

}  // namespace

void check_packages(GameFiles& game, std::vector<Finding>& found) {
  const Workspace& workspace = game.workspace;
  workspace.for_each_container([&](uint32_t id) {
    const Container& package = workspace.container(id);
    if (!package.archive || extension_of(workspace.name(package.self)) != "dazip") return;
    const Layout layout = layout_of(workspace, id);
    if (!layout.manifest) {
      found.push_back(problem(Severity::kError, FindingKind::kManifest, package.self,
                              "there is no Manifest.xml at its top",
                              "Zip Manifest.xml and Contents themselves, not the folder around them."));
      return;
    }
    // A manifest that cannot be read is reported with the other files.
    const DocumentPtr manifest = game.documents.open(*layout.manifest).value_or(nullptr);
    const std::vector<AddIn> add_ins = manifest ? add_ins_of(*manifest) : std::vector<AddIn>();
    if (!add_ins.empty()) compare(*layout.manifest, add_ins, layout, found);
  });
}

}  // namespace erfscope
