#include "formats/scene_export.h"

#include "base/res_name.h"
#include "shapes/glb.h"

namespace erfscope {

Result<ExportedScene> export_glb(const Document& document, Library& library, const SceneOptions& options) {
  if (!document.scene) {
    for (const Diagnostic& diagnostic : document.diagnostics.all()) {
      if (diagnostic.severity == Severity::kError) return fail(ErrorKind::kMalformed, diagnostic.message);
    }
    return fail(ErrorKind::kInvalid, "it is not a model, so there is nothing to draw");
  }
  Scene scene = TRY(document.scene->build(library, options));
  Bytes glb = write_glb(scene, file_name_of(document.name));
  return ExportedScene{std::move(glb), std::move(scene)};
}

}  // namespace erfscope
