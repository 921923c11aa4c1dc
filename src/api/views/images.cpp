// A resource's picture, and the thumbnails of many.
#include "api/common.h"
#include "filetypes/file_types.h"
#include "formats/naming/naming.h"
#include "workspace/listing.h"

namespace erfscope::api {

struct SurfaceRequest {
  ResourceId address;
  uint32_t level = 0;
  uint32_t face = 0;
  Channels channels = Channels::kAll;
};

struct Bitmap {
  uint32_t width = 0;
  uint32_t height = 0;
  Binary bytes;  // RGBA
};

namespace {

// There is only one, because a surface can take hundreds of megabytes.
struct Decoded {
  DocumentPtr document;
  uint32_t level = 0;
  uint32_t face = 0;
  Surface surface;
};

Status expect_image(const Document& document) {
  if (document.image) return {};
  const std::vector<Diagnostic> faults = document.diagnostics.all();
  return faults.empty() ? is_not(document, "a picture") : fail(ErrorKind::kMalformed, faults[0].message);
}

Result<const Surface*> stored_surface(Session& session, const SurfaceRequest& request) {
  const DocumentPtr document = TRY(session.documents.open(request.address));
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

Bitmap pixels_of(Surface surface) { return {surface.width, surface.height, {std::move(surface.rgba)}}; }

}  // namespace

struct ImageInfo {
  Spread<Image::Shape> shape;
  Channels best = Channels::kAll;
};

Result<ImageInfo> image_info(Session& session, const Target& target) {
  constexpr uint32_t kProbedSide = 64;
  const DocumentPtr document = TRY(session.documents.open(target.address));
  TRY(expect_image(*document));
  const Surface small = TRY(make_thumbnail(*document->image, kProbedSide));
  return ImageInfo{{document->image->shape()}, best_channels(*document, small)};
}
QUERY(image_info);

Result<Bitmap> image_pixels(Session& session, const SurfaceRequest& request) {
  return pixels_of(TRY(shown_surface(session, request)));
}
QUERY(image_pixels);

Result<FileContent> image_png(Session& session, const SurfaceRequest& request) {
  return FileContent{{encode_png(TRY(shown_surface(session, request)))}};
}
QUERY(image_png);

struct PixelOfSurface {
  Spread<SurfaceRequest> surface;
  uint32_t x = 0;
  uint32_t y = 0;
};

// The four stored channels. Nothing outside the picture.
Result<std::optional<Bytes>> image_pixel(Session& session, const PixelOfSurface& wanted) {
  const Surface& surface = *TRY(stored_surface(session, wanted.surface));
  if (wanted.x >= surface.width || wanted.y >= surface.height) return std::nullopt;
  return to_bytes(ByteView(surface.rgba).subspan(((size_t{wanted.y} * surface.width) + wanted.x) * 4, 4));
}
QUERY(image_pixel);

struct ThumbnailRequest {
  ResourceId address;
  uint16_t side = 0;
};

Result<Bitmap> thumbnail(Session& session, const ThumbnailRequest& wanted) {
  const DocumentPtr document = TRY(session.documents.open_once(wanted.address));
  TRY(expect_image(*document));
  Surface small = TRY(make_thumbnail(*document->image, std::max<uint32_t>(wanted.side, 1)));
  show_channels(small, best_channels(*document, small));
  return pixels_of(std::move(small));
}
QUERY(thumbnail);

struct RowsOfPictures {
  std::string scope;
  std::string filter;
  Spread<Span> span;
};

struct PicturePage {
  size_t count = 0;
  std::vector<Named> rows;
};

// The entries of a scope that are named like textures, by name.
Result<PicturePage> picture_rows(Session& session, const RowsOfPictures& wanted) {
  struct Pictures {
    ListingQuery query;
    uint64_t version = 0;
    Listing listing;
    std::vector<ResourceId> rows;
  };
  Workspace& workspace = session.workspace;
  auto& pictures = session.state<Pictures>();
  if (pictures.version != workspace.version() || pictures.query.scope != wanted.scope ||
      pictures.query.filter != wanted.filter) {
    const ListingQuery query = {wanted.scope, wanted.filter, SortKey::kName};
    TRY(pictures.listing.update(workspace, query));
    pictures.query = query;
    pictures.version = workspace.version();
    pictures.rows = pictures.listing.rows();
    std::erase_if(pictures.rows, [&](ResourceId resource) {
      return file_type_of(workspace.name(resource)).first_view != View::kImage;
    });
  }
  PicturePage page{pictures.rows.size()};
  for (const uint32_t row : wanted.span.within(page.count)) page.rows.push_back(named(workspace, pictures.rows[row]));
  return page;
}
QUERY(picture_rows);

}  // namespace erfscope::api
