#include "codec/deflate.h"

#include <libdeflate.h>

#include <memory>

namespace erfscope {

Bytes compress(ByteView bytes, Framing framing, Effort effort) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
      libdeflate_alloc_compressor(static_cast<int>(effort)), libdeflate_free_compressor);
  Bytes out(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()));
  const auto run = framing == Framing::kZlib ? libdeflate_zlib_compress : libdeflate_deflate_compress;
  // libdeflate copies from its input even when that is empty, so it needs a real address.
  out.resize(run(compressor.get(), bytes.empty() ? out.data() : bytes.data(), bytes.size(), out.data(), out.size()));
  return out;
}

Status decompress(ByteView stream, Framing framing, ByteSpan out) {
  thread_local const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (stream.empty()) return out.empty() ? Status() : wrong_stream_size(out.size(), false);
  const auto run = framing == Framing::kZlib ? libdeflate_zlib_decompress_ex : libdeflate_deflate_decompress_ex;
  size_t used = 0;
  uint8_t nowhere = 0;
  const libdeflate_result result = run(decompressor.get(), stream.data(), stream.size(),
                                       out.empty() ? &nowhere : out.data(), out.size(), &used, nullptr);
  if (result == LIBDEFLATE_SUCCESS) return {};
  if (result == LIBDEFLATE_BAD_DATA) return broken_stream();
  return wrong_stream_size(out.size(), result == LIBDEFLATE_INSUFFICIENT_SPACE);
}

Failure broken_stream() { return fail(ErrorKind::kMalformed, "its deflate stream is broken"); }

Failure wrong_stream_size(uint64_t declared, bool yields_more) {
  return fail(ErrorKind::kMalformed, "its deflate stream yields ", yields_more ? "more" : "less", " than the declared ",
              counted(declared, "byte"));
}

}  // namespace erfscope
