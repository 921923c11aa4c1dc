// What the library asks of its host: the bytes of files, and the large code pages.
#include "bind.h"
#include "text/encoding.h"

namespace erfscope::bindings {
namespace {

using emscripten::typed_memory_view;
using emscripten::val;

EMSCRIPTEN_DECLARE_VAL_TYPE(ReadFunction);
EMSCRIPTEN_DECLARE_VAL_TYPE(DecodeFunction);

class HostFile final : public ByteSource {
 public:
  HostFile(val read, uint64_t size) : read_(std::move(read)), size_(size) {}
  uint64_t size() const override { return size_; }

 private:
  Status read_checked(uint64_t offset, ByteSpan out) const override {
    const val fault = read_(static_cast<double>(offset), typed_memory_view(out.size(), out.data()));
    return fault.isUndefined() ? Status() : fail(ErrorKind::kIo, fault.as<std::string>());
  }

  val read_;
  uint64_t size_;
};

void add_file(uint32_t id, const std::string& path, double size, uint32_t treatment, const ReadFunction& read) {
  auto file = std::make_shared<HostFile>(read, static_cast<uint64_t>(size));
  session().workspace.add_file(id, decode(as_bytes(path), kUtf8), std::move(file),
                               static_cast<Workspace::Treatment>(treatment));
}

void set_decoder(const DecodeFunction& decoder) {
  set_host_decoder([decoder](ByteView bytes, CodePage page) {
    return decoder(typed_memory_view(bytes.size(), bytes.data()), uint32_t{page}).as<std::string>();
  });
}

double memory_size() { return static_cast<double>(__builtin_wasm_memory_size(0)) * 65'536; }

}  // namespace

EMSCRIPTEN_BINDINGS(host) {
  emscripten::register_type<ReadFunction>("(offset: number, into: Uint8Array<ArrayBuffer>) => string | undefined");
  emscripten::register_type<DecodeFunction>("(bytes: Uint8Array<ArrayBuffer>, codePage: number) => string");
  emscripten::function("addFile(id, path, size, treatment, read)", &add_file);
  emscripten::function("setDecoder(decoder)", &set_decoder);
  emscripten::function("memorySize", &memory_size);
}

}  // namespace erfscope::bindings
