#pragma once

#include "formats/document.h"

namespace erfscope {

// Each format sees the document as the earlier ones left it. So a GDA reader asks for a tree with the content type
// G2DA, and a DDS reader for its magic. A failure becomes a diagnostic, and the earlier shapes remain.
struct Format {
  bool (*recognises)(const Document&);
  Status (*read)(Document&);
};

// It always succeeds: at worst the document has only its bytes. With a survey, a GFF is not looked through again.
DocumentPtr read_document(ReadOptions options, Bytes bytes, std::shared_ptr<Survey> survey = nullptr);
inline DocumentPtr read_document(std::string name, Bytes bytes, Family family = Family::kDragonAge) {
  return read_document(ReadOptions{std::move(name), family}, std::move(bytes));
}

}  // namespace erfscope
