#include "workspace/documents.h"

#include "base/limits.h"
#include "formats/registry.h"

namespace erfscope {
namespace {

constexpr size_t kDocumentsKept = 48;
constexpr size_t kBytesKept = 32U << 20;

}  // namespace

std::string describe_place(const Workspace& workspace, ResourceId resource) {
  if (resource.is_file()) return workspace.path(resource);
  return cat(workspace.location(resource), ": entry ", resource.entry, " (", workspace.name(resource), ")");
}

Status check_parsable(const Workspace& workspace, ResourceId resource) {
  constexpr uint64_t kProbe = 512;
  const uint64_t size = workspace.size(resource);
  if (size <= limits::kTextBytes) return {};
  return check_text_size(TRY(TRY(workspace.stream(resource))->read_up_to(0, kProbe)), size);
}

ReadOptions Documents::options(ResourceId resource) const {
  const auto chosen = encodings_.find(resource.key());
  return {std::string(workspace_.name(resource)), workspace_.family(resource),
          chosen != encodings_.end() ? chosen->second : common_encoding_};
}

void Documents::choose_encoding(std::optional<ResourceId> resource, std::optional<CodePage> page) {
  (resource ? encodings_[resource->key()] : common_encoding_) = page;
  workspace_.note_change();
}

bool Documents::is_current(ResourceId resource, const Document& document, uint64_t revision) const {
  return revision == workspace_.revision(resource) && options_of(document) == options(resource);
}

Result<DocumentPtr> Documents::parse(ResourceId resource, Result<Bytes> bytes) const {
  if (!bytes) return Failure(bytes.error().within(describe_place(workspace_, resource)));
  return read_document(options(resource), *std::move(bytes));
}

Result<DocumentPtr> Documents::open_once(ResourceId resource) const {
  return parse(resource, check_parsable(workspace_, resource).and_then([&] { return workspace_.read(resource); }));
}

Result<DocumentPtr> Documents::open_unedited(ResourceId resource) const {
  const Content* content = workspace_.content(resource);
  return content != nullptr ? parse(resource, content->read_original()) : open_once(resource);
}

DocumentPtr Documents::kept(ResourceId resource) const {
  const auto found = std::ranges::find(recent_, resource, &Kept::resource);
  return found != recent_.end() && is_current(resource, *found->document, found->revision) ? found->document : nullptr;
}

Result<DocumentPtr> Documents::open(ResourceId resource) {
  if (const Content* content = workspace_.content(resource); content != nullptr && content->draft() != nullptr) {
    content->draft()->read_as(options(resource));
    return content->draft()->document();
  }
  const auto kept = std::ranges::find(recent_, resource, &Kept::resource);
  if (kept != recent_.end() && is_current(resource, *kept->document, kept->revision)) {
    recent_.splice(recent_.begin(), recent_, kept);
    return kept->document;
  }
  // Room is made first, so that two large documents are not held at once.
  size_t count = 0;
  uint64_t bytes = 0;
  recent_.remove_if([&](const Kept& other) {
    bytes += other.document->bytes.size();
    return ++count >= kDocumentsKept || bytes > kBytesKept;
  });
  return recent_.emplace_front(resource, workspace_.revision(resource), TRY(open_once(resource))).document;
}

}  // namespace erfscope
