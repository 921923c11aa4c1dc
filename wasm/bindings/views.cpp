#include "api/images.h"
#include "api/outlines.h"
#include "api/summaries.h"
#include "api/tables.h"
#include "api/texts.h"
#include "bind.h"

namespace erfscope::bindings {

using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(TableObject);
EMSCRIPTEN_DECLARE_VAL_TYPE(RangeObject);
EMSCRIPTEN_DECLARE_VAL_TYPE(SurfaceObject);

namespace {

uint32_t number_member(const val& object, const char* name) { return object[name].as<uint32_t>(); }

}  // namespace

template <>
struct Argument<api::TableRequest> {
  using Wire = TableObject;
  static api::TableRequest read(const val& wire) {
    api::TableRequest request = {wire["address"].as<std::string>(),
                                 {wire["filter"].as<std::string>()},
                                 Argument<std::vector<std::string>>::read(wire["columnNames"])};
    if (const val sort = wire["sort"]; !sort.isUndefined()) {
      request.query.sort_column = number_member(sort, "column");
      request.query.descending = sort["descending"].isTrue();
    }
    return request;
  }
};

template <>
struct Argument<CellRange> {
  using Wire = RangeObject;
  static CellRange read(const val& wire) {
    return {number_member(wire, "top"), number_member(wire, "left"), number_member(wire, "bottom"),
            number_member(wire, "right")};
  }
};

template <>
struct Argument<api::SurfaceRequest> {
  using Wire = SurfaceObject;
  static api::SurfaceRequest read(const val& wire) {
    const uint32_t channels =
        std::min<uint32_t>(number_member(wire, "channels"), std::to_underlying(Channels::kNormal));
    return {wire["address"].as<std::string>(), number_member(wire, "level"), number_member(wire, "face"),
            static_cast<Channels>(channels)};
  }
};

EMSCRIPTEN_BINDINGS(views) {
  emscripten::register_type<TableObject>("{ address: string; filter: string; columnNames: readonly string[] }");
  emscripten::register_type<RangeObject>("{ top: number; left: number; bottom: number; right: number }");
  emscripten::register_type<SurfaceObject>("{ address: string; level: number; face: number; channels: number }");

  bind<api::table_columns>("tableColumns(request)");
  bind<api::table_rows>("tableRows(request, start, count)");
  bind<api::table_cell>("tableCell(request, row, column)");
  bind<api::table_locate>("tableLocate(request, path, storedRow)");
  bind<api::table_prepare_filter>("tablePrepareFilter(request)");
  bind<api::table_copy>("tableCopy(request, range, withHeader)");
  bind<api::table_csv>("tableCsv(request)");
  bind<api::column_hash>("columnHash(name)");

  bind<api::image_info>("imageInfo(address)");
  bind<api::image_pixels>("imagePixels(request)");
  bind<api::image_pixel>("imagePixel(request, x, y)");
  bind<api::image_png>("imagePng(request)");
  bind<api::thumbnail>("thumbnail(address, side)");
  bind<api::picture_rows>("pictureRows(scope, filter, start, count)");

  bind<api::text_rows>("textRows(address, start, count)");
  bind<api::text_row_of_line>("textRowOfLine(address, line)");
  bind<api::text_find>("textFind(address, wanted)");
  bind<api::text_content>("textContent(address)");

  bind<api::outline_rows>("outlineRows(address, start, count)");
  bind<api::outline_set_open>("outlineSetOpen(address, index, open)");
  bind<api::outline_set_all_open>("outlineSetAllOpen(address, open)");
  bind<api::outline_reveal>("outlineReveal(address, index)");
  bind<api::outline_find>("outlineFind(address, wanted)");
  bind<api::outline_index_of>("outlineIndexOf(address, path)");

  bind<api::summary>("summary(address)");
  bind<api::package_summary>("packageSummary(archive)");
}

}  // namespace erfscope::bindings
