#include "formats/plain/plain.h"

#include <algorithm>

#include "filetypes/signatures.h"
#include "text/res_name.h"
#include "text/text_file.h"

namespace erfscope {
namespace {

// How files with this extension begin, if that is known.
std::string_view expected_start(std::string_view extension) {
  const auto is_among = [&](std::string_view list) { return std::ranges::contains(split_words(list), extension); };
  if (is_among("erf rim rimp crf hak mod sav nwm")) return "an ERF or RIM archive";
  if (is_among("dazip zip")) return "a ZIP archive";
  if (is_among("uti utc utp utm utt are gda tlk mmh msh phy ani dlg cnv plo das cut mor tnt arl cif"))
    return "a GFF file";
  if (is_among("dds")) return "a DDS texture";
  if (is_among("ncs")) return "a compiled script";
  return {};
}

Status read_plain(Document& document) {
  if (document.bytes.empty()) {
    document.format = "Empty file";
  } else if (const Signature* signature = find_signature(document.bytes)) {
    document.format = signature->format;
  } else if (looks_like_text(document.bytes)) {
    const TextFile file(document.bytes);
    document.format = "Text";
    document.facts.add("encoding", file.encoding());
    document.text = Text{file.text()};
  } else {
    document.format = "Unknown data";
  }
  const std::string_view expected = expected_start(extension_of(document.name));
  if (expected.empty()) return {};
  return fail(ErrorKind::kMalformed, "it is named like ", expected, ", but ", describe_start(document.bytes));
}

}  // namespace

const Format kPlainFormat = {[](const Document& document) { return document.format.empty(); }, read_plain};

}  // namespace erfscope
