// A made-up install: the game's folder is G, and its folder in the documents is D.
#pragma once

#include "support/open_files.h"
#include "text/res_name.h"

namespace erfscope {

class InstallTest : public WorkspaceTest {
 protected:
  // `O` stands for the documents' override.
  static std::string whole(std::string_view path) {
    const std::string_view rest = path.substr(1);
    if (path.starts_with("G/")) return cat("C/Games/Dragon Age", rest);
    if (path.starts_with("D/")) return cat("Users/ann/Documents/BioWare/Dragon Age", rest);
    return path.starts_with("O/") ? whole(cat("D/packages/core/override", rest)) : std::string(path);
  }

  static std::string brief(std::string path) {
    for (const std::string_view root : {"O/", "D/", "G/"}) {
      if (path.starts_with(whole(root))) return path.replace(0, whole(root).size(), root);
    }
    return path;
  }

  void SetUp() override { add(whole("G/bin_ship/daorigins.exe"), {}); }

  // A path may lead into an archive. Without bytes, each file differs from every other.
  void put(std::string_view path, const std::optional<Bytes>& bytes = {}) {
    const Bytes content = bytes.value_or(to_bytes(path));
    const std::string_view folder = path.substr(0, path.rfind('/'));
    if (!folder.ends_with(".erf") && !folder.ends_with(".rim")) return void(add(whole(path), content));
    add(whole(folder), archive::erf_v20({{std::string(file_name_of(path)), content}}));
  }

  static std::string listed(std::string_view uid, int priority = 100, std::string_view more = "Enabled='1'",
                            std::string_view inside = "") {
    return cat("<AddInItem UID='", uid, "' Name='", uid, "' ExtendedModuleUID='Single Player' Priority='", priority,
               "' ", more, "><Type>1</Type>", inside, "</AddInItem>\n");
  }

  void list(std::string_view items) {
    put("D/Settings/AddIns.xml", to_bytes(cat("<AddInsList>\n", items, "</AddInsList>")));
  }

  // Each copy as "fate path".
  std::vector<std::string> which(std::string_view name) {
    copies = game.resolver().which(name);
    std::vector<std::string> lines;
    for (const Copy& copy : copies)
      lines.push_back(cat(enumerator_name(copy.fate), " ", brief(workspace.path(copy.resource))));
    return lines;
  }

  std::vector<Copy> copies;
};

}  // namespace erfscope
