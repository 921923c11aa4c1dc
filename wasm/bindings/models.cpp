#include "api/scenes.h"
#include "bind.h"

namespace erfscope::bindings {

EMSCRIPTEN_BINDINGS(models) {
  bind<api::scene_records>("sceneRecords(address)");
  bind<api::scene>("scene(address, record, overlay, clip, model)");
  bind<api::curves>("curves(address)");
}

}  // namespace erfscope::bindings
