#include "api/scenes.h"

#include "formats/scene_export.h"

namespace erfscope::api {

Reply scene_records(Session& session, const std::string& address) {
  const DocumentPtr document = TRY(session.open(address)).document;
  return to_json(document->scene ? document->scene->records() : std::vector<SceneRecord>());
}

Result<Payload> scene(Session& session, const std::string& address, const std::string& record,
                      const std::string& overlay, const std::string& clip, const std::string& model) {
  const Opened opened = TRY(session.open(address));
  NearestLookup lookup(session, opened.resource);
  ExportedScene exported = TRY(export_glb(*opened.document, lookup, {record, overlay, clip, model}));
  return Payload{to_json(exported.scene), std::move(exported.glb)};
}

Reply curves(Session& session, const std::string& address) {
  const DocumentPtr document = TRY(session.open(address)).document;
  if (!document->curves) return fail(ErrorKind::kInvalid, "it has no animation tracks or emitters");
  return to_json(*document->curves);
}

}  // namespace erfscope::api
