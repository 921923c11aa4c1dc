#include "game/making/dazip.h"

#include "formats/addin/addin.h"
#include "game/checks/checks.h"
#include "game/making/bundle.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

struct ModFolder {
  DocumentPtr manifest;
  std::vector<std::pair<std::string, ResourceId>> files;  // by their paths in it

  bool has(std::string_view start) const {
    return std::ranges::any_of(files, [&](const auto& file) { return starts_with_ignoring_case(file.first, start); });
  }
};

constexpr auto kContentFolders = std::to_array<std::string_view>({"addins", "packages", "modules", "offers"});

bool is_uid_character(char c) { return is_digit(c) || c == '_' || (lower(c) >= 'a' && lower(c) <= 'z'); }

Result<ModFolder> read_mod_folder(GameFiles& game, std::string_view folder) {
  ModFolder mod;
  for (const ResourceId file : game.workspace.files()) {
    const std::string whole = game.workspace.path(file);
    if (!whole.starts_with(cat(folder, "/"))) continue;
    const std::string path = whole.substr(folder.size() + 1);
    // Such as .git.
    if (path.starts_with('.') || path.contains("/.")) continue;
    if (equals_ignoring_case(path, "Manifest.xml")) mod.manifest = TRY(game.documents.open(file));
    if (!equals_ignoring_case(path, "Manifest.xml")) mod.files.emplace_back(path, file);
  }
  if (mod.files.empty()) return fail(ErrorKind::kInvalid, folder, " has no files to pack");
  return mod;
}

// What goes before each path.
std::string start_of_paths(const ModFolder& mod, std::string_view uid) {
  if (mod.has("contents/")) return "";
  if (std::ranges::any_of(kContentFolders, [&](std::string_view top) { return mod.has(cat(top, "/")); }))
    return "Contents/";
  if (mod.has("core/") || mod.has("module/")) return cat("Contents/addins/", uid, "/");
  return cat("Contents/addins/", uid, mod.has("override/") ? "/core/" : "/core/override/");
}

AddInForm form_of(const ModFolder& mod, std::string_view folder) {
  for (const AddIn& add_in : mod.manifest ? add_ins_of(*mod.manifest) : std::vector<AddIn>())
    return {
        .uid = add_in.uid, .title = add_in.title, .version = add_in.version, .extended_module = add_in.extended_module};
  AddInForm form{.uid = lower(file_name_of(folder)), .title = std::string(file_name_of(folder))};
  std::ranges::replace_if(form.uid, std::not_fn(is_uid_character), '_');
  for (const auto& [path, file] : mod.files) {
    const std::vector<std::string_view> steps = split(path, '/');
    const size_t top = equals_ignoring_case(steps[0], "contents") ? 1 : 0;
    if (steps.size() > top + 2 && equals_ignoring_case(steps[top], "addins")) form.uid = steps[top + 1];
  }
  return form;
}

Status check_package(GameFiles& game, ResourceId package) {
  Findings findings;
  check_dazip(game, TRY(game.workspace.open_archive(package)), findings);
  for (const Finding& finding : findings.found) {
    if (finding.severity == Severity::kError) return fail(ErrorKind::kInvalid, finding.text, ". ", finding.advice);
  }
  return {};
}

}  // namespace

Result<AddInForm> dazip_form(GameFiles& game, std::string_view folder) {
  return form_of(TRY(read_mod_folder(game, folder)), folder);
}

Result<ResourceId> assemble_dazip(GameFiles& game, uint32_t id, std::string_view folder, AddInForm form,
                                  int64_t seconds_since_1970) {
  const ModFolder mod = TRY(read_mod_folder(game, folder));
  const AddInForm own = form_of(mod, folder);
  if (form.uid.empty()) form.uid = own.uid;
  if (form.title.empty() && !mod.manifest) form.title = own.title;
  if (form.uid.empty() || (form.uid != own.uid && !std::ranges::all_of(form.uid, is_uid_character)))
    return fail(ErrorKind::kInvalid, "a UID has only the letters a to z, digits and _, which \"", form.uid,
                "\" has not");
  const std::string start = start_of_paths(mod, form.uid);
  std::vector<NewFile> files = {{"Manifest.xml"}};
  for (const auto& [path, file] : mod.files) files.push_back({start + path, TRY(snapshot_of(game.workspace, file))});
  std::vector<std::string> folders;
  for (const std::string_view top : kContentFolders) {
    const auto is_in_it = [&](const NewFile& file) {
      return starts_with_ignoring_case(file.path, cat("Contents/", top, "/"));
    };
    if (std::ranges::any_of(files, is_in_it)) folders.emplace_back(top);
  }
  files[0].content = memory_source(TRY(write_manifest(mod.manifest.get(), form, folders, seconds_since_1970)));
  const ResourceId package = TRY(make_bundle(game, id, form.uid + ".dazip", files));
  const Status checked = check_package(game, package);
  if (!checked) game.workspace.remove_file(id);
  return checked.transform([&] { return package; });
}

}  // namespace erfscope
