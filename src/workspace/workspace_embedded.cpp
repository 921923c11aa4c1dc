// A file that lies in a field of another, such as the face in a save, is the one entry of a container of its own.
#include "filetypes/file_types.h"
#include "formats/registry.h"
#include "workspace/workspace.h"

namespace erfscope {

Result<DocumentPtr> Workspace::read_holder(ResourceId resource) const {
  const Content* held = content(resource);
  if (held != nullptr && held->draft() != nullptr) return held->draft()->document();
  return read_document(std::string(name(resource)), TRY(read(resource)));
}

Result<uint32_t> Workspace::open_inside(ResourceId resource) {
  for (const uint32_t id : embedded_ids_) {
    if (containers_[id].outer && containers_[id].outer.get() == content(resource)) return id;
  }
  Result<uint32_t> archive = open_archive(resource);
  if (archive || file_type_of(name(resource)).storage != Storage::kGff) return archive;
  const DocumentPtr holder = read_holder(resource).value_or(nullptr);
  if (!holder || !holder->embedded) return archive;

  Container opened{.self = resource,
                   .content = std::make_shared<Content>(memory_source(empty_erf())),
                   .outer = own_content(resource)};
  Entries& inside = *TRY(opened.content->open_entries());
  inside.append();
  opened.archive = inside.archive();
  embedded_ids_.push_back(static_cast<uint32_t>(containers_.size()));
  refill(containers_.emplace_back(std::move(opened)), *holder);
  return embedded_ids_.back();
}

void Workspace::refill(Container& container, const Document& holder) {
  container.outer_revision = container.outer->revision();
  Entries& inside = *container.content->entries();
  Entries::Slot slot = inside.slots().at(0);
  slot.is_present = holder.embedded.has_value();
  if (holder.embedded) {
    container.field = holder.embedded->path;
    slot.name = holder.embedded->name;
    if (!std::ranges::equal(slot.content->read().value_or(Bytes()), holder.embedded->bytes))
      slot.content = std::make_shared<Content>(memory_source(to_bytes(holder.embedded->bytes)));
  }
  inside.exchange(0, std::move(slot));
}

void Workspace::refill_embedded() {
  for (const uint32_t id : embedded_ids_) {
    Container& container = containers_[id];
    if (!container.outer || container.outer->revision() == container.outer_revision) continue;
    if (content(container.self) != container.outer.get()) continue;
    if (const Result<DocumentPtr> holder = read_holder(container.self)) refill(container, **holder);
  }
}

}  // namespace erfscope
