#include "formats/document.h"

namespace erfscope {

ReadOptions options_of(const Document& document) { return {document.name, document.family, document.encoding}; }

CodePage choose_code_page(Document& document, CodePage usual) {
  document.takes_encoding = true;
  return document.encoding.value_or(usual);
}

TextFile read_text_file(Document& document, std::optional<CodePage> declared) {
  TextFile file(document.bytes, document.encoding ? document.encoding : declared);
  document.takes_encoding = !file.has_mark();
  document.text_page = file.page();
  return file;
}

}  // namespace erfscope
