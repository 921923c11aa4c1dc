#include "mods/placement.h"

#include "base/sorting.h"
#include "mods/installers.h"
#include "text/res_name.h"
#include "workspace/scope.h"

namespace erfscope {
namespace {

std::string_view folder_with_slash(std::string_view path) {
  return path.substr(0, path.size() - file_name_of(path).size());
}

bool is_for_the_game(const ModFile& file) { return is_loaded_by_name(file.path) || is_opened_as_archive(file.path); }

class Placer {
 public:
  Placer(GameFiles& game, std::vector<ModFile> files, const Picks& picks, Placement& placement)
      : game_(game), files_(std::move(files)), picks_(picks), placement_(placement) {}

  Status run() {
    const std::vector<ModFile> all = files_;
    std::erase_if(files_, [](const ModFile& file) { return cat("/", file.path).contains("/__MACOSX/"); });
    if (const ModFile* config = file_ending("/fomod/moduleconfig.xml")) {
      placement_.kind = "FOMOD";
      const std::string root =
          config->path.substr(0, config->path.size() - std::string_view("fomod/moduleconfig.xml").size());
      TRY(place_fomod(*TRY(game_.documents.open(config->resource)), root, files_, picks_, placement_));
      for (ModFile& file : placement_.files) file.path = in_documents(file.path, false);
    } else {
      TRY(place_by_folders());
    }
    keep_the_last_of_each_path();
    std::set<uint64_t> placed;
    for (const ModFile& file : placement_.files) placed.insert(file.resource.key());
    std::ranges::copy_if(all, std::back_inserter(placement_.left_out),
                         [&](const ModFile& file) { return !placed.contains(file.resource.key()); });
    return {};
  }

 private:
  const ModFile* file_ending(std::string_view ending) const {
    const auto found = std::ranges::find_if(
        files_, [&](const ModFile& file) { return ends_with_ignoring_case("/" + file.path, ending); });
    return found == files_.end() ? nullptr : &*found;
  }

  // A path that names none of the game's folders goes into a folder of its own in override.
  std::string in_documents(const std::string& path, bool is_of_dazip) const {
    const Source source = parse_folder(path.substr(0, std::max<size_t>(folder_with_slash(path).size(), 1) - 1));
    std::string place = cat(source.folder, "/", file_name_of(path));
    if (is_of_dazip) place = path;
    if (!is_of_dazip && source.footing == Footing::kLoose) {
      const bool has_own_folder = path.contains('/') && !wrapper_.empty();
      place = cat("packages/core/override/", has_own_folder ? "" : cat(stem_of(placement_.name), "/"), path);
    }
    return starts_with_ignoring_case(place, "addins/") ? "AddIns" + place.substr(place.find('/')) : place;
  }

  Status place_by_folders() {
    const ModFile* options = file_ending("/overrideconfig.xml");
    const DocumentPtr config = options != nullptr ? TRY(game_.documents.open(options->resource)) : nullptr;
    if (!config) choose_among_folders();
    find_wrapper();
    const std::vector<std::string> dazips = TRY(find_manifests());
    placement_.kind = dazips.empty() ? "download" : "DAZIP";
    if (config || ends_with_ignoring_case(placement_.name, ".override")) placement_.kind = ".override package";
    for (const ModFile& file : files_) {
      const auto dazip = std::ranges::find_if(
          dazips, [&](const std::string& root) { return starts_with_ignoring_case(file.path, root + "contents/"); });
      const std::string place =
          dazip != dazips.end()
              ? in_documents(file.path.substr(dazip->size() + std::string_view("contents/").size()), true)
              : in_documents(file.path, false);
      if (dazip != dazips.end() || is_for_the_game(file)) placement_.files.push_back({place, file.resource});
    }
    if (config) apply_override_options(*config, picks_, placement_);
    return {};
  }

  void find_wrapper() {
    if (files_.empty()) return;
    wrapper_ = files_[0].path.substr(0, files_[0].path.find('/') + 1);
    if (!std::ranges::all_of(files_, [&](const ModFile& file) { return file.path.starts_with(wrapper_); }))
      wrapper_.clear();
  }

  // It gives the folders of those that have Contents beside them.
  Result<std::vector<std::string>> find_manifests() {
    std::vector<std::string> roots;
    for (const ModFile& file : files_) {
      if (ResName(file.path).text() != "manifest.xml") continue;
      const std::string root(folder_with_slash(file.path));
      const bool is_inside = std::ranges::any_of(
          roots, [&](const std::string& other) { return root.starts_with(other) && root != other; });
      if (is_inside || add_ins_of(*TRY(game_.documents.open(file.resource))).empty()) continue;
      placement_.manifests.push_back(file.resource);
      if (std::ranges::any_of(
              files_, [&](const ModFile& other) { return starts_with_ignoring_case(other.path, root + "contents/"); }))
        roots.push_back(root);
    }
    return roots;
  }

  // Neighbouring folders with a file of the same name are alternatives, unless the game itself keeps the two apart.
  void choose_among_folders() {
    std::map<ResName, std::vector<const ModFile*>> by_name;
    for (const ModFile& file : files_) {
      if (is_for_the_game(file)) by_name[ResName(file.path)].push_back(&file);
    }
    std::map<std::string, std::set<std::string>> alternatives;  // by the folder around them
    for (const std::vector<const ModFile*>& copies : std::views::values(by_name)) {
      for (const ModFile* copy : std::span(copies).subspan(1)) note_fork(copies[0]->path, copy->path, alternatives);
    }
    for (const auto& [folder, names] : alternatives) {
      const auto lies_in = [&](const ModFile& file, const std::string& name) {
        return file.path.starts_with(cat(folder, name, "/"));
      };
      if (std::ranges::none_of(files_, [&](const ModFile& file) { return lies_in(file, *names.begin()); })) continue;
      OptionGroup group{folder.empty() ? "Version" : folder.substr(0, folder.size() - 1), true, true};
      for (const std::string& name : names) group.options.push_back({cat(group.name, "/", name), name});
      choose_in(group, picks_);
      for (const InstallOption& option : group.options) {
        if (!option.is_chosen) std::erase_if(files_, [&](const ModFile& file) { return lies_in(file, option.name); });
      }
      placement_.groups.push_back(std::move(group));
    }
  }

  static void note_fork(const std::string& a, const std::string& b,
                        std::map<std::string, std::set<std::string>>& forks) {
    const auto shared = static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const size_t start = folder_with_slash(std::string_view(a).substr(0, shared)).size();
    const size_t end_a = a.find('/', start);
    const size_t end_b = b.find('/', start);
    if (end_a == std::string::npos || end_b == std::string::npos) return;
    const Source source = parse_folder(folder_with_slash(a));
    const bool is_in_override = lower(a).substr(0, start).contains("override/");
    if (source.footing != Footing::kLoose && source.root_path.size() <= start && !is_in_override) return;
    forks[a.substr(0, start)].insert({a.substr(start, end_a - start), b.substr(start, end_b - start)});
  }

  void keep_the_last_of_each_path() {
    std::set<std::string> seen;
    std::vector<ModFile> kept;
    for (ModFile& file : std::views::reverse(placement_.files)) {
      if (seen.insert(lower(file.path)).second) kept.push_back(std::move(file));
    }
    // A solid archive is then read in one go.
    sort_by(kept, [](const ModFile& a, const ModFile& b) { return a.resource.key() < b.resource.key(); });
    placement_.files = std::move(kept);
  }

  GameFiles& game_;
  std::vector<ModFile> files_;
  const Picks& picks_;
  Placement& placement_;
  std::string wrapper_;
};

Status check_picks(const Picks& picks, const Placement& placement) {
  std::vector<std::string> ids;
  std::set<std::string> known;
  for (const OptionGroup& group : placement.groups) {
    for (const InstallOption& option : group.options) {
      ids.push_back(option.id);
      known.insert({lower(option.id), lower(option.name)});
    }
  }
  for (const std::string& pick : picks.value_or(std::vector<std::string>())) {
    // An id may be of a group inside an alternative that is no longer chosen.
    if (!known.contains(lower(pick)) && !pick.contains('/'))
      return fail(ErrorKind::kNotFound, "it has no option \"", pick, "\"",
                  ids.empty() ? "" : ". It has: ", some_of(ids));
  }
  return {};
}

}  // namespace

Result<Placement> place_download(GameFiles& game, std::string_view scope, const Picks& picks) {
  Placement placement;
  placement.name = file_name_of(is_address(scope) ? game.workspace.name(TRY(game.workspace.resolve(scope)))
                                                  : scope.substr(scope.find(':') + 1));
  std::vector<ModFile> files = TRY(files_of_download(game.workspace, scope, Unpacking::kAll));
  // A folder's own name may be one of the game's.
  const bool is_named_folder = !is_address(scope) &&
                               parse_folder(placement.name + "/core/override").root_path.empty() &&
                               parse_folder(placement.name + "/x").footing != Footing::kLoose;
  for (ModFile& file : is_named_folder ? std::span(files) : std::span<ModFile>())
    file.path.insert(0, placement.name + "/");
  TRY(within(Placer(game, std::move(files), picks, placement).run(), placement.name));
  TRY(within(check_picks(picks, placement), placement.name));
  return placement;
}

}  // namespace erfscope
