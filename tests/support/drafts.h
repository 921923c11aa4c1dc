// Changes to a document as a patch makes them.
#pragma once

#include "edit/field_change.h"
#include "shapes/diff.h"
#include "support/support.h"

namespace erfscope {

inline Status patch_draft(Draft& draft, std::string_view operations) {
  for (const PatchOperation& operation : TRY(read_patch(cat("[", operations, "]"))))
    TRY(change_field(draft, operation.change, [] {}));
  return draft.verify();
}

// As it reads when it is opened again.
inline Result<DocumentPtr> patched(const DocumentPtr& document, std::string_view operations) {
  Draft draft(document);
  TRY(patch_draft(draft, operations));
  return read_document(document->name, draft.document()->bytes);
}

inline bool have_same_tree(const Document& a, const Document& b) {
  return are_alike(*a.tree, a.tree->root(), *b.tree, b.tree->root());
}

// The sound ones.
inline std::vector<DocumentPtr> real_gff_files() {
  std::vector<DocumentPtr> files;
  for (const std::string& name : samples_in(".")) {
    if (name.starts_with("readings") || name.starts_with("nif") || name.starts_with("brf")) continue;
    const DocumentPtr file = read_document(name, read_sample(name));
    if (file->editor && file->format.starts_with("GFF") && !messages_of(file->diagnostics).contains("error"))
      files.push_back(file);
  }
  return files;
}

}  // namespace erfscope
