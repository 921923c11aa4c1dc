#include "workspace/documents.h"

#include "formats/editor.h"
#include "formats/registry.h"

namespace erfscope {
namespace {

constexpr size_t kMostKept = 48;
constexpr size_t kMostBytesKept = 32U << 20;

}  // namespace

std::string describe_place(const Workspace& workspace, ResourceId resource) {
  if (resource.is_file()) return workspace.path(resource);
  return cat(workspace.location(resource), ": ",
             workspace.container(resource.container).archive->describe(resource.entry));
}

Result<DocumentPtr> Documents::open_original(ResourceId resource) const {
  Result<Bytes> bytes = workspace_.read(resource);
  if (!bytes) return Failure(bytes.error().within(describe_place(workspace_, resource)));
  return read_document(std::string(workspace_.name(resource)), *std::move(bytes), workspace_.family(resource));
}

Result<DocumentPtr> Documents::open(ResourceId resource) {
  if (const auto edited = edited_.find(resource.key()); edited != edited_.end()) return edited->second.document;
  const auto kept = std::ranges::find(recent_, resource, [](const auto& entry) { return entry.first; });
  if (kept != recent_.end() && kept->second->name == workspace_.name(resource)) {
    recent_.splice(recent_.begin(), recent_, kept);
    return kept->second;
  }
  // Room is made first, so that two large documents are not held at once.
  size_t count = 0;
  uint64_t bytes = 0;
  recent_.remove_if([&](const auto& entry) {
    bytes += entry.second->bytes.size();
    return ++count >= kMostKept || bytes > kMostBytesKept;
  });
  return recent_.emplace_front(resource, TRY(open_original(resource))).second;
}

Result<SourcePtr> Documents::stream(ResourceId resource) {
  const auto edited = edited_.find(resource.key());
  return edited == edited_.end() ? workspace_.stream(resource) : memory_source(edited->second.document->bytes);
}

const std::vector<Edit>& Documents::edits(ResourceId resource) const {
  static const std::vector<Edit> kNone;
  const auto edited = edited_.find(resource.key());
  return edited == edited_.end() ? kNone : edited->second.edits;
}

Status Documents::set_edits(ResourceId resource, std::vector<Edit> edits) {
  const std::vector<Edit>& applied = this->edits(resource);
  const bool extends =
      applied.size() <= edits.size() && std::ranges::equal(applied, std::span(edits).first(applied.size()));
  DocumentPtr document = TRY(extends ? open(resource) : open_original(resource));
  for (const Edit& edit : std::span(edits).subspan(extends ? applied.size() : 0)) {
    document = TRY(edit_document(document, edit.path, edit.text));
  }
  edited_.erase(resource.key());
  if (!edits.empty()) edited_[resource.key()] = {std::move(edits), std::move(document)};
  ++edit_version_;
  return {};
}

}  // namespace erfscope
