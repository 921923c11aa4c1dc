// Names of resources. The game knows a resource by its file name alone, without letter case.
#pragma once

#include <string>
#include <string_view>

namespace erfscope {

// Both `/` and `\` separate folders.
std::string_view file_name_of(std::string_view path);
std::string_view stem_of(std::string_view path);  // the file name up to its last dot
std::string extension_of(std::string_view path);  // in lower case, without the dot

class ResName {
 public:
  explicit ResName(std::string_view path);
  const std::string& text() const { return text_; }
  auto operator<=>(const ResName&) const = default;

 private:
  std::string text_;
};

}  // namespace erfscope
