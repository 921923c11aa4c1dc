// A resource's picture, and the thumbnails of many.
#pragma once

#include "api/session.h"

namespace erfscope::api {

struct SurfaceRequest {
  std::string address;
  uint32_t level = 0;
  uint32_t face = 0;
  Channels channels = Channels::kAll;
};

// Its shape, and the channels that show it best.
Reply image_info(Session& session, const std::string& address);
// These answer with a width and height, beside RGBA.
Result<Payload> image_pixels(Session& session, const SurfaceRequest& request);
Result<Payload> thumbnail(Session& session, const std::string& address, uint32_t side);
Result<Payload> image_png(Session& session, const SurfaceRequest& request);
// The four stored channels. Null outside the picture.
Reply image_pixel(Session& session, const SurfaceRequest& request, uint32_t x, uint32_t y);

// The entries of a scope that are named like textures, by name.
Reply picture_rows(Session& session, const std::string& scope, const std::string& filter, uint32_t start,
                   uint32_t count);

}  // namespace erfscope::api
