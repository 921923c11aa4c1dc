// The image shape: surfaces that are decoded to RGBA when they are asked for.
#pragma once

#include <cstdint>

#include "base/bytes.h"
#include "base/result.h"

namespace erfscope {

struct Surface {
  uint32_t width = 0;
  uint32_t height = 0;
  Bytes rgba;  // rows from the top; alpha is not premultiplied
};

class Image {
 public:
  struct Shape {
    uint32_t width = 0;
    uint32_t height = 0;
    uint32_t levels = 1;  // each half the size of the one before
    uint32_t faces = 1;
  };

  virtual ~Image() = default;
  virtual Shape shape() const = 0;
  virtual Result<Surface> decode(uint32_t level, uint32_t face) const = 0;
};

// Dragon Age keeps X in alpha and Y in green. This makes the usual opaque, bluish map of it.
void rebuild_normal_map(Surface& surface);

Bytes encode_png(const Surface& surface);

}  // namespace erfscope
