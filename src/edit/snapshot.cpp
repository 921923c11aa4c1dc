#include "edit/snapshot.h"

namespace erfscope {
namespace {

Status gather_operations(const Content& content, const EntryPath& path, std::vector<Operation>& operations) {
  if (!content.is_changed()) return {};
  if (content.draft() != nullptr) {
    operations.push_back({.kind = OperationKind::kRewrite, .path = path, .content = TRY(content.stream())});
    return {};
  }
  const Entries& entries = *content.entries();
  // Names are given last, since another entry may have had them.
  std::vector<Operation> naming;
  for (const auto& [entry, slot] : entries.slots()) {
    const EntryChange change = entries.change_of(entry);
    EntryPath own = path;
    own.push_back(entry);
    if (change.is_removed) operations.push_back({OperationKind::kRemove, own});
    if (!slot.is_present) continue;
    if (change.is_renamed) {
      operations.push_back({.kind = OperationKind::kRename, .path = own, .text = cat("renaming ", entry, ".tmp")});
      naming.push_back({.kind = OperationKind::kRename, .path = own, .text = slot.name});
    }
    if (change.is_added) {
      naming.push_back(
          {.kind = OperationKind::kAdd, .path = path, .text = slot.name, .content = TRY(slot.content->stream())});
    } else if (change.is_replaced) {
      operations.push_back({.kind = OperationKind::kReplace, .path = own, .content = TRY(slot.content->stream())});
    } else {
      TRY(gather_operations(*slot.content, own, operations));
    }
  }
  std::ranges::move(naming, std::back_inserter(operations));
  return {};
}

}  // namespace

Result<std::vector<Operation>> operations_leading_to(const Content& file) {
  std::vector<Operation> operations;
  TRY(gather_operations(file, {}, operations));
  return operations;
}

}  // namespace erfscope
