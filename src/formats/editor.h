// Changing one value of a file, and nothing else in it.
#pragma once

#include "formats/document.h"

namespace erfscope {

class Editor {
 public:
  virtual ~Editor() = default;
  virtual bool can_edit(const Node& node) const = 0;
  // The whole file, with the trail's last node set to `text`.
  virtual Result<Bytes> edit(Trail trail, std::string_view text) const = 0;
};

// The document as it reads after the edit. An unchanged value gives the same document.
Result<DocumentPtr> edit_document(const DocumentPtr& document, std::string_view path, std::string_view text);

// Whether a field other than the trail's depends on these bytes.
bool is_shared(const Tree& tree, Trail trail, ByteRange bytes);

Failure shared_bytes();

}  // namespace erfscope
