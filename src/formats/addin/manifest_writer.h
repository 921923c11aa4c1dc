// The Manifest.xml of a DAZIP, with every part that the game's updater is known to want.
#pragma once

#include "formats/document.h"

namespace erfscope {

// What is empty stays as the manifest has it, or gets the usual value.
struct AddInForm {
  std::string uid;
  std::string title;
  std::string description;
  std::string publisher;
  std::string version;
  std::string url;
  std::string extended_module;
  std::string priority;
};

// `draft` is the manifest to complete, if there is one. `folders` are those in Contents, such as "addins".
Result<Bytes> write_manifest(const Document* draft, const AddInForm& form, const std::vector<std::string>& folders,
                             int64_t seconds_since_1970);

}  // namespace erfscope
