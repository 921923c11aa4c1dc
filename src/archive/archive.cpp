#include "archive/archive.h"

#include "archive/aurora/aurora.h"
#include "archive/erf/erf.h"
#include "archive/erf/erf_archive.h"
#include "archive/solid/solid_archive.h"
#include "archive/zip/zip.h"
#include "filetypes/signatures.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

// By ArchiveFormat.
constexpr std::array kReaders = {read_erf_v1, read_erf_v1, read_rim, read_erf_v2, read_erf_v21,
                                 read_erf_v2, read_erf_v3, read_zip, read_solid,  read_solid};

std::string wide_tag_of(ByteView start) {
  return decode(start.first(std::min<size_t>(start.size(), 16)), kUtf16Little);
}

Failure not_an_archive(ByteView start) {
  const std::string wide = wide_tag_of(start);
  if (wide.starts_with("ERF V") && start.size() >= 16)
    return fail(ErrorKind::kUnsupported, wide, " is an unsupported version");
  if (wide.starts_with("ERF")) return malformed_at(start.size(), "it is an ERF archive, cut short inside its header");
  return fail(ErrorKind::kUnsupported, "not an ERF, RIM, ZIP, 7z or RAR archive: ", describe_start(start));
}

}  // namespace

std::optional<ArchiveFormat> detect_archive(ByteView start) {
  const std::string wide = wide_tag_of(start);
  for (const ArchiveFormat format : {ArchiveFormat::kErf20, ArchiveFormat::kErf22, ArchiveFormat::kErf30}) {
    if (wide == name_of(format)) return format;
  }
  if (has_tag(start, "ERF V2.1")) return ArchiveFormat::kErf21;
  if (has_tag(start, "RIM V1.0")) return ArchiveFormat::kRim;
  if (has_magic(start, zip::kLocalHeader) || has_magic(start, zip::kEnd)) return ArchiveFormat::kZip;
  // These mark an archive that could have been split, and was not.
  if ((has_magic(start, "PK00") || has_magic(start, "PK\x07\x08")) && has_magic(start, zip::kLocalHeader, 4))
    return ArchiveFormat::kZip;
  if (has_magic(start, kSevenZipMagic)) return ArchiveFormat::kSevenZip;
  if (has_magic(start, kRarMagic)) return ArchiveFormat::kRar;
  // Many other formats of these games are "V1.0" too.
  for (const std::string_view type : {"ERF ", "MOD ", "HAK ", "SAV ", "NWM ", "    "}) {
    if (has_magic(start, type) && has_tag(start, "V1.0", 4)) return ArchiveFormat::kErf10;
    if (has_magic(start, type) && has_tag(start, "V1.1", 4)) return ArchiveFormat::kErf11;
  }
  return {};
}

Result<std::shared_ptr<Archive>> Archive::open(SourcePtr source) {
  const Bytes start = TRY(source->read_up_to(0, kArchiveProbe));
  std::optional<ArchiveFormat> format = detect_archive(start);
  if (!format && zip::has_directory(*source)) format = ArchiveFormat::kZip;
  if (!format) return not_an_archive(start);
  Catalog catalog{.format = *format};
  TRY(within(kReaders[static_cast<size_t>(*format)](*source, Reader(start), catalog), name_of(*format)));
  return with_catalog(std::move(source), std::move(catalog));
}

std::shared_ptr<Archive> Archive::with_catalog(SourcePtr source, Catalog catalog) {
  if (catalog.format == ArchiveFormat::kZip) return std::make_shared<ZipArchive>(std::move(source), std::move(catalog));
  if (is_solid(catalog.format)) return make_solid_archive(std::move(source), std::move(catalog));
  return ErfArchive::make(std::move(source), std::move(catalog));
}

std::string Archive::describe(uint32_t index) const { return cat("entry ", index, " (", name(index), ")"); }

void Archive::recover_name(uint32_t index, std::string_view name) {
  catalog_.set_name(catalog_.entries[index], name);
  catalog_.entries[index].naming = Naming::kRecovered;
}

Status Archive::check(uint32_t index) const {
  TRY(check_layout(entry(index)));
  return entry(index).naming == Naming::kEmpty ? fail(ErrorKind::kMalformed, "its name is empty") : Status();
}

Status Archive::check_readable(uint32_t index) const {
  TRY(check_layout(entry(index)));
  return is_locked() ? fail(ErrorKind::kNeedsPassword, "the archive is encrypted and needs its password") : Status();
}

Status Archive::check_crc(uint32_t index, uint32_t crc) const {
  if (!has_checksums() || crc == entry(index).check) return {};
  return malformed_at(entry(index).offset, "its checksum is wrong, so its bytes are damaged");
}

Bytes empty_erf() {
  constexpr size_t kEmptyErfSize = 32;
  Bytes empty = encode_utf16(name_of(ArchiveFormat::kErf20));
  empty.resize(kEmptyErfSize);
  return empty;
}

}  // namespace erfscope
