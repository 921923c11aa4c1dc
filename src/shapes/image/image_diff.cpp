#include <algorithm>

#include "shapes/diff.h"

namespace erfscope {
namespace {

std::string describe(const Image::Shape& shape) {
  return cat(shape.width, " × ", shape.height, ", ", counted(shape.levels, "level"), shape.faces > 1 ? ", cube" : "");
}

}  // namespace

Result<Changes> diff_images(const Image& a, const Image& b) {
  Changes changes;
  if (describe(a.shape()) != describe(b.shape()))
    changes.push_back({Change::Kind::kChanged, "size", describe(a.shape()), describe(b.shape())});
  if (a.shape().width != b.shape().width || a.shape().height != b.shape().height) return changes;
  const Bytes first = TRY(a.decode(0, 0)).rgba;
  const Bytes second = TRY(b.decode(0, 0)).rgba;
  uint64_t differing = 0;
  for (size_t at = 0; at < first.size(); at += 4)
    differing += std::equal(&first[at], &first[at] + 4, &second[at]) ? 0 : 1;
  if (differing > 0)
    changes.push_back(
        {Change::Kind::kChanged, "pixels", "", cat(grouped(differing), " of ", grouped(first.size() / 4), " differ")});
  return changes;
}

}  // namespace erfscope
