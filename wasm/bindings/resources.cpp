#include "api/resources.h"

#include "api/edits.h"
#include "api/trees.h"
#include "bind.h"

namespace erfscope::bindings {

EMSCRIPTEN_BINDINGS(resources) {
  bind<api::describe>("describe(address)");
  bind<api::read_bytes>("readBytes(address, offset, count)");
  bind<api::convert>("convert(address, to)");
  bind<api::set_edits>("setEdits(address, log)");

  bind<api::tree_rows>("treeRows(address, start, count)");
  bind<api::tree_set_open>("treeSetOpen(address, row, open)");
  bind<api::tree_open_all>("treeOpenAll(address, row)");
  bind<api::tree_close_all>("treeCloseAll(address)");
  bind<api::tree_reveal_path>("treeRevealPath(address, path)");
  bind<api::tree_reveal_byte>("treeRevealByte(address, offset)");
  bind<api::tree_reveal_target>("treeRevealTarget(address, linkPath)");
  bind<api::tree_reveal_match>("treeRevealMatch(address, query, ordinal)");
  bind<api::tree_count_matches>("treeCountMatches(address, query)");
  bind<api::field>("field(address, path)");
  bind<api::field_json>("fieldJson(address, path)");
  bind<api::field_snippet>("fieldSnippet(address, path, markup)");
}

}  // namespace erfscope::bindings
