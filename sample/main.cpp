// Writes the site's generated files, the sample and the icons, into the folder that it is given.
#include <fstream>

#include "base/strings.h"
#include "builders/archive_builder.h"
#include "builders/story_builder.h"
#include "sample.h"

namespace erfscope::sample {
namespace {

void add(Files& files, const std::string& folder, const Files& more) {
  for (const NamedFile& file : more) files.push_back({folder + file.name, file.bytes});
}

Bytes add_in() {
  const std::string core = "Contents/addins/lantern_ashmere/core/";
  Files data;
  for (const Files& part : {item_files(), resource_files(), model_files()}) add(data, "", part);
  const archive::Protection locked = {.compression = 1, .encryption = 2, .password = std::string(kPassword)};
  Files files = {{"Manifest.xml", story::manifest(story::add_in_item("lantern_ashmere", "The Lantern of Ashmere"))},
                 {core + "data/lantern.erf", archive::erf_v20(data)},
                 {core + "data/lantern_bonus.erf", archive::erf_v22(bonus_files(), locked)}};
  add(files, core + "override/", override_files());
  add(files, "Extras/Save/", save_files());
  add(files, "Extras/Other games/", other_game_files());
  return archive::zip(files);
}

bool write_all(const std::string& folder) {
  Files files = icon_files();
  files.push_back({"lantern_of_ashmere.dazip", add_in()});
  for (const auto& [name, bytes] : files) {
    if (!(std::ofstream(cat(folder, "/", name), std::ios::binary) << as_text(bytes) << std::flush)) return false;
  }
  return true;
}

}  // namespace
}  // namespace erfscope::sample

int main(int argc, char** argv) { return argc == 2 && erfscope::sample::write_all(argv[1]) ? 0 : 1; }
