#include "base/writer.h"

namespace erfscope {

Writer& Writer::bytes(ByteView more) {
  // Built for size, the vector's own insert copies a byte at a time.
  const size_t end = bytes_.size();
  fill(more.size()).overwrite(end, more);
  return *this;
}

Writer& Writer::padded(ByteView field, size_t width) {
  const size_t used = std::min(field.size(), width);
  return bytes(field.first(used)).fill(width - used);
}

Writer& Writer::fill(size_t count, uint8_t byte) {
  bytes_.resize(bytes_.size() + count, byte);
  return *this;
}

Writer& Writer::align(size_t multiple, uint8_t byte) {
  return fill((multiple - (bytes_.size() % multiple)) % multiple, byte);
}

}  // namespace erfscope
