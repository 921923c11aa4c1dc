#include "game/making/bundle.h"

#include "base/writer.h"

namespace erfscope {

Result<ResourceId> make_bundle(GameFiles& game, uint32_t id, std::string name, const std::vector<NewFile>& files) {
  const ResourceId bundle = {ResourceId::kFiles, id};
  std::vector<Edit> edits;
  for (const NewFile& file : files)
    edits.push_back({.kind = OperationKind::kAdd, .target = bundle, .text = file.path, .bytes = file.content});
  const Bytes empty_zip = Writer().text("PK\x05\x06").fill(18).take();
  game.workspace.add_file(id, std::move(name), memory_source(empty_zip), Treatment::kHidden);
  const Status filled = game.changes.apply(edits);
  if (!filled) game.workspace.remove_file(id);
  return filled.transform([&] { return bundle; });
}

}  // namespace erfscope
