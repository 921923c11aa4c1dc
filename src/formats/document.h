// A resource after reading: its bytes, and the shapes that the formats have made of them.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/lazy.h"
#include "base/report.h"
#include "shapes/image/image.h"
#include "shapes/table/table.h"
#include "shapes/text/text.h"
#include "shapes/tree/tree.h"
#include "text/text_file.h"

namespace erfscope {

class CompiledScript;
class Editor;
class Dialogue;
class SceneSource;
class TalkTable;
struct Curves;
struct Summary;
struct Survey;
struct Worksheet;

// A name that a resource mentions.
struct Reference {
  std::string name;        // with its extension where the format implies one; with folders where it stores them
  std::string purpose;     // "material", "diffuse map"
  std::string path;        // of the field that holds it
  bool is_record = false;  // it names one of the `records` of a file of the same kind
};

// A whole file that lies in a field, as bytes.
struct Embedded {
  std::string name;
  std::string path;
  ByteView bytes;
};

// Dragon Age and the older games share formats, but number their languages differently.
enum class Family : uint8_t { kDragonAge, kAurora };

// All that a file's reading depends on, beside its bytes.
struct ReadOptions {
  std::string name;
  Family family = Family::kDragonAge;
  std::optional<CodePage> encoding;  // the user's choice for 8-bit text
  bool operator==(const ReadOptions&) const = default;
};

// Reading is cheap, because search reads everything: pixels, scenes and the like are made on request.
struct Document {
  std::string name;
  Bytes bytes;
  Family family = Family::kDragonAge;
  std::optional<CodePage> encoding;
  std::optional<CodePage> text_page;  // of a file that is text
  std::shared_ptr<Survey> survey;     // of a GFF whose edits may take it over

  bool takes_encoding = false;  // it has 8-bit text
  std::string format;           // "GFF V4.0"; empty until a format has claimed the bytes
  std::string content_type;     // of a GFF, without padding: "G2DA", "UTI". Of XML, the root element's name
  Facts facts;
  Diagnostics diagnostics;
  std::vector<Reference> references;  // beyond the values that have Role::kResource
  std::vector<Reference> records;     // its parts that others refer to by name

  // The shapes may point into the members above and into `tree`.
  std::optional<Embedded> embedded;
  std::shared_ptr<Tree> tree;
  std::shared_ptr<const Editor> editor;
  std::shared_ptr<const Table> table;
  std::shared_ptr<const std::vector<Worksheet>> worksheets;  // the first is `table`
  std::shared_ptr<const Image> image;
  std::shared_ptr<const SceneSource> scene;
  Lazy<Text> text;
  std::shared_ptr<const Summary> summary;
  std::shared_ptr<const Dialogue> dialogue;
  std::shared_ptr<const Curves> curves;
  std::shared_ptr<const TalkTable> talk;
  std::shared_ptr<const CompiledScript> script;  // whose `text` is its listing
};

using DocumentPtr = std::shared_ptr<const Document>;

ReadOptions options_of(const Document& document);
// For a format's reader: the code page of the file's 8-bit text, which the user may choose otherwise.
CodePage choose_code_page(Document& document, CodePage usual = kWestern);
TextFile read_text_file(Document& document, std::optional<CodePage> declared = {});

// Whatever else is open, for formats whose parts lie in several files.
class Lookup {
 public:
  virtual ~Lookup() = default;
  // By file name, without letter case. Of several copies, the one that the game loads. Null if there is none.
  virtual DocumentPtr find(std::string_view name) = 0;
  // The file names of everything open with this extension, each once.
  virtual std::vector<std::string> names_with_extension(std::string_view extension) = 0;
  virtual std::optional<std::string> talk_text(uint32_t id) = 0;
  // These are empty where no name is known. A table is named as in data/game-labels.tsv.
  virtual std::string row_name(std::string_view /*table*/, int64_t /*id*/) { return {}; }
  virtual std::string plot_name(std::string_view /*guid*/, std::optional<int64_t> /*flag*/) { return {}; }
};

}  // namespace erfscope
