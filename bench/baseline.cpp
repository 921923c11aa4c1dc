// What the fastest native tool does to extract an ERF V2.0 or V2.2: on one thread, entry by entry, it reads, decrypts
// with OpenSSL, inflates with zlib and writes. It shares no code with the product, and trusts its input.
//
//   baseline ARCHIVE PASSWORD [FOLDER]      without a folder, the output is discarded
#include <openssl/blowfish.h>
#include <zlib.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <span>
#include <string>
#include <vector>

namespace {

using Bytes = std::vector<unsigned char>;

constexpr size_t kNameSize = 64;

uint32_t word_at(const Bytes& bytes, size_t offset) {
  uint32_t word = 0;
  std::memcpy(&word, &bytes[offset], sizeof(word));
  return word;
}

void read_into(std::ifstream& file, uint64_t offset, size_t size, Bytes& out) {
  out.resize(size);
  file.seekg(static_cast<std::streamoff>(offset))
      .read(reinterpret_cast<char*>(out.data()), static_cast<std::streamsize>(size));
}

bool inflate_into(std::span<const unsigned char> packed, size_t size, Bytes& out) {
  out.resize(size);
  z_stream stream = {.next_in = packed.data(),
                     .avail_in = static_cast<uInt>(packed.size()),
                     .next_out = out.data(),
                     .avail_out = static_cast<uInt>(size)};
  const bool is_whole = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  return is_whole;
}

bool extract(const char* archive, uint64_t password, const char* folder) {
  std::ifstream file(archive, std::ios::binary);
  Bytes header;
  read_into(file, 0, 56, header);
  const bool is_v22 = header[14] == '2';
  const uint32_t flags = is_v22 ? word_at(header, 32) : 0;
  const bool is_deflated = (flags >> 29) != 0;
  const bool has_window_byte = (flags >> 29) == 1;
  const size_t record_size = kNameSize + (is_v22 ? 12 : 8);
  Bytes records;
  read_into(file, is_v22 ? 56 : 32, word_at(header, 16) * record_size, records);
  BF_KEY key;
  BF_set_key(&key, sizeof(password), reinterpret_cast<const unsigned char*>(&password));

  Bytes stored;
  Bytes inflated;
  for (size_t record = 0; record < records.size() && file; record += record_size) {
    read_into(file, word_at(records, record + kNameSize), word_at(records, record + kNameSize + 4), stored);
    for (size_t at = 0; (flags & 0xF0) != 0 && at < stored.size(); at += BF_BLOCK)
      BF_ecb_encrypt(&stored[at], &stored[at], &key, BF_DECRYPT);
    const size_t size = word_at(records, record + record_size - 4);
    if (is_deflated && !inflate_into(std::span(stored).subspan(has_window_byte ? 1 : 0), size, inflated)) return false;
    if (folder == nullptr) continue;

    std::string path = std::string(folder) + "/";
    for (size_t at = 0; at < kNameSize && records[record + at] != 0; at += 2)
      path += static_cast<char>(records[record + at]);
    const Bytes& content = is_deflated ? inflated : stored;
    if (!std::ofstream(path, std::ios::binary)
             .write(reinterpret_cast<const char*>(content.data()), static_cast<std::streamsize>(size)))
      return false;
  }
  return file.good();
}

}  // namespace

int main(int argc, char** argv) {
  return argc >= 3 && extract(argv[1], std::strtoull(argv[2], nullptr, 10), argc > 3 ? argv[3] : nullptr) ? 0 : 1;
}
