#include "api/images.h"

#include "api/derived.h"
#include "formats/naming/naming.h"
#include "workspace/listing.h"

namespace erfscope::api {
namespace {

// There is only one, because a surface can take hundreds of megabytes.
struct Decoded {
  DocumentPtr document;
  uint32_t level = 0;
  uint32_t face = 0;
  Surface surface;
};

struct Pictures {
  ListingQuery query;
  uint64_t version = 0;
  Listing listing;
  std::vector<ResourceId> rows;
};

Status expect_image(const Document& document) {
  if (document.image) return {};
  const std::vector<Diagnostic> faults = document.diagnostics.all();
  return faults.empty() ? is_not(document, "a picture") : fail(ErrorKind::kMalformed, faults[0].message);
}

Result<const Surface*> stored_surface(Session& session, const SurfaceRequest& request) {
  const DocumentPtr document = TRY(session.open(request.address)).document;
  TRY(expect_image(*document));
  auto& last = session.state<Decoded>();
  if (last.document != document || last.level != request.level || last.face != request.face) {
    last = {};
    last = {document, request.level, request.face, TRY(document->image->decode(request.level, request.face))};
  }
  return &last.surface;
}

Result<Surface> shown_surface(Session& session, const SurfaceRequest& request) {
  Surface surface = *TRY(stored_surface(session, request));
  show_channels(surface, request.channels);
  return surface;
}

// In the textures of models, alpha is seldom opacity.
Channels best_channels(const Document& document, const Surface& small) {
  if (!document.image->shape().has_alpha || explain_name(document.name).empty()) return Channels::kAll;
  return is_packed_normal_map(small) && is_named_normal_map(document.name) ? Channels::kNormal : Channels::kColor;
}

Payload payload_of(Surface surface) {
  return {Json().begin_object().member("width", surface.width).member("height", surface.height).end_object().take(),
          std::move(surface.rgba)};
}

}  // namespace

Reply image_info(Session& session, const std::string& address) {
  constexpr uint32_t kProbedSide = 64;
  const DocumentPtr document = TRY(session.open(address)).document;
  TRY(expect_image(*document));
  const Image::Shape shape = document->image->shape();
  const Channels best = best_channels(*document, TRY(make_thumbnail(*document->image, kProbedSide)));
  Json json;
  json.begin_object().member("width", shape.width).member("height", shape.height).member("levels", shape.levels);
  return json.member("faces", shape.faces)
      .member("hasAlpha", shape.has_alpha)
      .member("best", std::to_underlying(best))
      .end_object()
      .take();
}

Result<Payload> image_pixels(Session& session, const SurfaceRequest& request) {
  return payload_of(TRY(shown_surface(session, request)));
}

Result<Payload> image_png(Session& session, const SurfaceRequest& request) {
  return Payload{.bytes = encode_png(TRY(shown_surface(session, request)))};
}

Reply image_pixel(Session& session, const SurfaceRequest& request, uint32_t x, uint32_t y) {
  const Surface& surface = *TRY(stored_surface(session, request));
  if (x >= surface.width || y >= surface.height) return "null";
  return to_json(to_bytes(ByteView(surface.rgba).subspan(((size_t{y} * surface.width) + x) * 4, 4)));
}

// It reads past the cache of documents, which scrolling would otherwise flush.
Result<Payload> thumbnail(Session& session, const std::string& address, uint32_t side) {
  const DocumentPtr document = TRY(session.documents.open_original(TRY(session.workspace.resolve(address))));
  TRY(expect_image(*document));
  Surface small = TRY(make_thumbnail(*document->image, side));
  show_channels(small, best_channels(*document, small));
  return payload_of(std::move(small));
}

Reply picture_rows(Session& session, const std::string& scope, const std::string& filter, uint32_t start,
                   uint32_t count) {
  Workspace& workspace = session.workspace;
  auto& pictures = session.state<Pictures>();
  if (pictures.version != workspace.version() || pictures.query.scope != scope || pictures.query.filter != filter) {
    const ListingQuery query = {scope, filter, SortKey::kName};
    TRY(pictures.listing.update(workspace, query));
    pictures.query = query;
    pictures.version = workspace.version();
    pictures.rows = pictures.listing.rows();
    std::erase_if(pictures.rows, [&workspace](ResourceId resource) {
      const std::string_view name = workspace.name(resource);
      return !ends_with_ignoring_case(name, ".dds") && !ends_with_ignoring_case(name, ".tga");
    });
  }
  Json json;
  json.begin_object().member("count", pictures.rows.size()).key("rows").begin_array();
  for (size_t row = start; row < pictures.rows.size() && row - start < count; ++row) {
    write_resource(json.begin_object(), workspace, pictures.rows[row]);
    json.end_object();
  }
  return json.end_array().end_object().take();
}

}  // namespace erfscope::api
