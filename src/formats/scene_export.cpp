#include "formats/scene_export.h"

#include "shapes/scene/glb.h"
#include "text/res_name.h"

namespace erfscope {

Result<ExportedScene> export_glb(const Document& document, Lookup& lookup, const SceneOptions& options) {
  if (!document.scene) {
    for (const Diagnostic& diagnostic : document.diagnostics.all()) {
      if (diagnostic.severity == Severity::kError) return fail(ErrorKind::kMalformed, diagnostic.message);
    }
    return fail(ErrorKind::kInvalid, "it is not a model, so there is nothing to draw");
  }
  Scene scene = TRY(document.scene->build(lookup, options));
  Bytes glb = write_glb(scene, file_name_of(document.name));
  return ExportedScene{std::move(glb), std::move(scene)};
}

}  // namespace erfscope
