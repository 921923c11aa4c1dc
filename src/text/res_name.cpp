#include "text/res_name.h"

#include "base/strings.h"
#include "text/encoding.h"

namespace erfscope {

std::string_view file_name_of(std::string_view path) {
  // find_last_of() would call memchr for each letter, and this runs for every entry of an install.
  const char* start = path.data() + path.size();
  while (start != path.data() && start[-1] != '/' && start[-1] != '\\') --start;
  return {start, path.data() + path.size()};
}

std::string_view stem_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  return name.substr(0, name.rfind('.'));
}

std::string extension_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  const size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? "" : lower(name.substr(dot + 1));
}

ResName::ResName(std::string_view path) : text_(fold_case(file_name_of(path))) {}

}  // namespace erfscope
