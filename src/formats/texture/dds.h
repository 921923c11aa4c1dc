// DirectDraw Surface: a 128-byte header, 20 more bytes after the code DX10, then each face with its mip levels.
// Of a volume, the first slice is shown. Floating-point, palette, BC6 and BC7 pixels are not read.
#pragma once

#include "formats/document.h"
#include "formats/texture/pixels.h"

namespace erfscope {

Status read_dds(Document& document);
Result<PixelFormat> dds_pixel_format(ByteView file);

}  // namespace erfscope
