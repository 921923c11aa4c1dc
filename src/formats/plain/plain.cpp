#include "formats/plain/plain.h"

#include <algorithm>

#include "filetypes/signatures.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

// By Storage.
constexpr auto kStorageNames = std::to_array<std::string_view>(
    {"", "an ERF or RIM archive", "a ZIP archive", "a GFF file", "a DDS texture", "a compiled script"});

Status read_plain(Document& document) {
  if (document.bytes.empty()) {
    document.format = "Empty file";
  } else if (const FileType* type = find_signature(document.bytes)) {
    document.format = type->format;
  } else if (looks_like_text(document.bytes)) {
    const TextFile file = read_text_file(document);
    document.format = "Text";
    document.facts.add("encoding", file.encoding());
    document.text = Text{std::string(file.text())};
  } else {
    document.format = "Unknown data";
  }
  const std::string_view expected = kStorageNames[std::to_underlying(file_type_of(document.name).storage)];
  if (expected.empty()) return {};
  return fail(ErrorKind::kMalformed, "it is named like ", expected, ", but ", describe_start(document.bytes));
}

}  // namespace

const Format kPlainFormat = {[](const Document& document) { return document.format.empty(); }, read_plain};

}  // namespace erfscope
