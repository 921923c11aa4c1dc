#include "api/sources.h"
#include "queries.h"

namespace erfscope::bindings {

EMSCRIPTEN_BINDINGS(archives) {
  emscripten::register_type<QueryObject>("{ scope: string }");
  emscripten::register_type<SelectionObject>("{ scope: string; ranges?: readonly number[] }");

  bind<api::remove_file>("removeFile(id)");
  bind<api::index_some>("indexSome");
  bind<api::sources>("sources");
  bind<api::archive_info>("archiveInfo(address)");
  bind<api::unlock>("unlock(address, password)");
  bind<api::find_entry>("findEntry(archive, entry)");
  bind<api::find_file>("findFile(name)");
  bind<api::languages>("languages");
  bind<api::choose_language>("chooseLanguage(language)");

  bind<api::recover_listed_names>("recoverListedNames(address)");

  bind<api::list_rows>("listRows(query, start, count)");
  bind<api::list_row_of>("listRowOf(query, address)");
  bind<api::list_snippet>("listSnippet(selection, markup)");
  bind<api::report_snippet>("reportSnippet(cells, columns, markup)");
  bind<api::find_names>("findNames(typed, most)");
}

}  // namespace erfscope::bindings
