#include "formats/texture/picture.h"

#include <stb_image.h>

#include "filetypes/signatures.h"
#include "formats/texture/pixels.h"

namespace erfscope {
namespace {

Failure damaged_picture() {
  const char* reason = stbi_failure_reason();
  return fail(ErrorKind::kMalformed, "the picture is damaged, or stored in a way that is not read (",
              decode(as_bytes(reason != nullptr ? reason : ""), kUtf8), ")");
}

class PictureImage final : public Image {
 public:
  PictureImage(ByteView bytes, Shape shape) : bytes_(bytes), shape_(shape) {}

  Shape shape() const override { return shape_; }

  Result<Surface> decode(uint32_t level, uint32_t face) const override {
    if (level != 0 || face != 0) return fail(ErrorKind::kInvalid, "the file holds only one picture");
    int width = 0;
    int height = 0;
    int channels = 0;
    const std::unique_ptr<uint8_t, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes_.data(), static_cast<int>(bytes_.size()), &width, &height, &channels, 4),
        stbi_image_free);
    if (!pixels) return damaged_picture();
    Surface surface{static_cast<uint32_t>(width), static_cast<uint32_t>(height)};
    surface.rgba = to_bytes(ByteView(pixels.get(), size_t{surface.width} * surface.height * 4));
    return surface;
  }

 private:
  ByteView bytes_;
  Shape shape_;
};

bool is_png(const Document& document) { return has_magic(document.bytes, "\x89PNG"); }

Status read_picture(Document& document) {
  document.format = find_signature(document.bytes)->format;
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(document.bytes.data(), static_cast<int>(document.bytes.size()), &width, &height, nullptr) ==
      0)
    return damaged_picture();
  // Any kind of PNG can name a transparent colour further on.
  const Image::Shape shape{static_cast<uint32_t>(width), static_cast<uint32_t>(height), 1, 1, is_png(document)};
  TRY(check_image_size(shape.width, shape.height, 16));
  document.facts.add_count("width", shape.width);
  document.facts.add_count("height", shape.height);
  document.image = std::make_shared<PictureImage>(document.bytes, shape);
  return {};
}

}  // namespace

const Format kPictureFormat = {
    [](const Document& document) { return is_png(document) || has_magic(document.bytes, "\xFF\xD8\xFF"); },
    read_picture};

}  // namespace erfscope
