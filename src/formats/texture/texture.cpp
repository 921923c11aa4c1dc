#include "formats/texture/texture.h"

#include "filetypes/signatures.h"
#include "formats/texture/dds.h"
#include "formats/texture/tga.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

bool is_dds(const Document& document) { return has_tag(document.bytes, "DDS "); }

// TGA has no magic at its start, and only the later version has one at its end.
bool is_tga(const Document& document) {
  using namespace std::string_view_literals;
  if (!document.format.empty() || document.bytes.empty()) return false;
  if (as_text(document.bytes).ends_with("TRUEVISION-XFILE.\0"sv)) return true;
  return extension_of(document.name) == "tga" && find_signature(document.bytes) == nullptr;
}

}  // namespace

const Format kTextureFormat = {[](const Document& document) { return is_dds(document) || is_tga(document); },
                               [](Document& document) { return (is_dds(document) ? read_dds : read_tga)(document); }};

}  // namespace erfscope
