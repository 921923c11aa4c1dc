#include "fuzz/targets.h"

#include <algorithm>

#include "base/writer.h"
#include "fuzz/exercise.h"
#include "text/encoding.h"
#include "text/res_name.h"

namespace erfscope::fuzz {
namespace {

constexpr auto kTargets = std::to_array<Target>({
    {"erf", "erf mod rim", exercise_archive},
    {"zip", "zip dazip", exercise_archive},
    {"solid", "7z rar", exercise_archive},
    {"gff3", "uti", exercise_document},
    {"gff4", "gff", exercise_document},
    {"xml", "xml", exercise_document},
    {"table", "gda 2da", exercise_document},
    {"talk", "tlk", exercise_document},
    {"texture", "dds tga", exercise_document},
    {"script", "ncs nss", exercise_document},
    {"story", "dlg cnv plo das met", exercise_document},
    {"model", "mmh phy msh mao", exercise_document},
    {"animation", "ani", exercise_document},
    {"nif", "nif", exercise_document},
    {"brf", "brf", exercise_document},
    {"edit", "uti gff gda", exercise_edit, "0 blade,0 ,2 7,5 a longer text,7 1"},
    {"pack", "erf mod rim zip dazip", exercise_pack, "k,kr,ka,knd,0ad,2rcp,3anc,ku"},
    {"import", "xls csv txt json uti gff", exercise_import, "", true},
    {"card", "das uti", exercise_card, "", true},
    {"merge", "uti gff gda tlk xml", exercise_merge, "", true},
    {"download", "zip dazip 7z", exercise_download},
    {"queries", "dazip uti gda dlg tlk", exercise_queries, "", true},
});

}  // namespace

Files Target::seeds() const {
  Files seeds;
  for (const Files& examples :
       {archive_examples(), field_examples(), resource_examples(), model_examples(), import_examples()}) {
    for (const NamedFile& file : examples) {
      if (!std::ranges::contains(split_words(extensions), extension_of(file.name))) continue;
      for (const std::string_view label : split(orders.empty() ? file.name : orders, ','))
        seeds.push_back({std::string(label), file.bytes});
    }
  }
  return seeds;
}

std::span<const Target> targets() { return kTargets; }

const Target* find_target(std::string_view name) {
  const auto found = std::ranges::find(kTargets, name, &Target::name);
  return found == kTargets.end() ? nullptr : &*found;
}

Bytes to_input(const NamedFile& file) { return Writer().text(file.name).u8(0).bytes(file.bytes).take(); }

NamedFile from_input(ByteView input) {
  const std::string_view name = until_nul(as_text(input));
  return {decode(as_bytes(name), kWestern), to_bytes(input.subspan(std::min(input.size(), name.size() + 1)))};
}

}  // namespace erfscope::fuzz
