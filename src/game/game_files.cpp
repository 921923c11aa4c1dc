#include "game/game_files.h"

#include "filetypes/file_types.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

bool same_path_character(char a, char b) { return lower(a == '\\' ? '/' : a) == lower(b == '\\' ? '/' : b); }

size_t common_start(std::string_view a, std::string_view b) {
  return static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
}

size_t common_end(std::string_view a, std::string_view b) {
  return static_cast<size_t>(std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(), same_path_character).first -
                             a.rbegin());
}

}  // namespace

std::optional<ResourceId> NearestLookup::nearest(const std::vector<ResourceId>& copies, std::string_view name) const {
  if (copies.size() < 2) return copies.empty() ? std::nullopt : std::optional(copies[0]);
  const Workspace& workspace = game_.workspace;
  const std::string home = workspace.location(asker_) + "/";
  return *std::ranges::max_element(copies, {}, [&](ResourceId copy) {
    const size_t shared = common_start(home, workspace.location(copy) + "/");
    return std::tuple(common_end(name, workspace.path(copy)), std::ranges::count(home.substr(0, shared), '/'));
  });
}

std::optional<ResourceId> NearestLookup::locate(std::string_view name) { return nearest(game_.names.find(name), name); }

std::optional<ResourceId> NearestLookup::locate_mention(std::string_view name) {
  name = trim(name);
  if (name.empty()) return {};
  std::vector<ResourceId> copies = game_.names.find(name);
  if (copies.empty()) copies = game_.names.find_stem(name);
  const ResName own(game_.workspace.name(asker_));
  std::erase_if(copies, [&](ResourceId copy) { return ResName(game_.workspace.name(copy)) == own; });
  const auto likelihood = [&](ResourceId copy) { return file_type_of(game_.workspace.name(copy)).likelihood; };
  uint32_t highest = 0;
  for (const ResourceId copy : copies) highest = std::max(highest, likelihood(copy));
  std::erase_if(copies, [&](ResourceId copy) { return likelihood(copy) < highest; });
  return nearest(copies, name);
}

DocumentPtr NearestLookup::find(std::string_view name) {
  const std::optional<ResourceId> resource = locate(name);
  return resource ? game_.documents.open(*resource).value_or(nullptr) : nullptr;
}

std::vector<std::string> NearestLookup::names_with_extension(std::string_view extension) {
  const std::string ending = cat(".", extension);
  std::vector<std::string> names;
  for (const ResourceId resource :
       game_.names.select([&](std::string_view name) { return ends_with_ignoring_case(name, ending); })) {
    const std::string_view name = file_name_of(game_.workspace.name(resource));
    if (game_.names.find(name).front() == resource) names.emplace_back(name);
  }
  return names;
}

}  // namespace erfscope
