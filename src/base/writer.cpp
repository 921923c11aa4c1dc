#include "base/writer.h"

namespace erfscope {

Writer& Writer::bytes(ByteView more) {
  bytes_.insert(bytes_.end(), more.begin(), more.end());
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
