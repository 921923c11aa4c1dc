#include "../bind.h"
#include "api/jobs.h"
#include "api/merged_tables.h"

namespace erfscope::bindings {

EMSCRIPTEN_BINDINGS(reports) {
  bind<api::begin_job>("beginJob(request)");
  bind<api::run_batch>("runBatch(batch)");
  bind<api::merged_tables>("mergedTables");
  bind<api::merged_rows>("mergedRows(prefix, start, count, clashesOnly)");
}

}  // namespace erfscope::bindings
