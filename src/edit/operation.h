// A change is data: undo, a worker's replay and the command line all deal in lists of these.
#pragma once

#include "edit/entries.h"
#include "edit/field_change.h"

namespace erfscope {

// An entry's number in each archive on the way down from the file. It is empty for the file itself.
using EntryPath = std::vector<uint32_t>;

enum class OperationKind : uint8_t {
  kSet,      // `field` becomes `text`
  kAdd,      // to the archive at the path, by the name `text`; it takes the place of an entry of that name
  kReplace,  // by `content`
  kRename,   // to `text`
  kRemove,
  kRevert,       // the entry is as it was opened
  kRewrite,      // the resource becomes `content`, which a writer has made of it
  kChangeField,  // by `change`
  kChangeEntry,  // the same in the archive at the path, with the names of entries for paths and `content` for a value
};

struct Operation {
  OperationKind kind = OperationKind::kSet;
  EntryPath path;
  std::string field;
  std::string text;
  SourcePtr content;
  FieldChange change;
  std::string label;  // for its errors
};

// An operation that has been carried out.
struct Effect {
  EntryPath path;
  std::vector<ContentPtr> trail;       // from the file down to the edited resource, or to the entry's archive
  std::optional<Entries::Slot> other;  // of an entry: what undo or redo will put in its place
  bool has_appended = false;

  Content& place() const { return *trail.back(); }
};

// A Draft begins from the document that is being shown, which has been read already.
using OpenDocument = std::function<Result<DocumentPtr>(const EntryPath&)>;

// Carries out operations up to the first that fails, and adds the effect of each that has one.
Status perform(std::span<const Operation> operations, const ContentPtr& file, const OpenDocument& open,
               std::vector<Effect>& effects);

}  // namespace erfscope
