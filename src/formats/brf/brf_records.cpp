#include "formats/brf/brf_records.h"

#include "base/reflection.h"
#include "shapes/tree/tree_path.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

BrfKind kind_of(std::string_view tag) {
  return tag == "skeleton_anim" ? BrfKind::kAnimation : enumerator_named<BrfKind>(tag).value_or(BrfKind::kOther);
}

std::string contents_of(const BrfRecord& record) {
  const Field& field = record.field;
  if (record.kind == BrfKind::kMesh)
    return cat(counted(field["faces"].size(), "face"), ", material ", field["material"].text());
  if (record.kind == BrfKind::kMaterial)
    return cat("texture ", field["diffuseA"].text(), ", shader ", field["shader"].text());
  if (record.kind == BrfKind::kShader) return cat("technique ", field["technique"].text());
  if (record.kind == BrfKind::kSkeleton) return counted(field["bones"].size(), "bone");
  if (record.kind == BrfKind::kAnimation) return counted(field["tracks"].size(), "track");
  const Field parts = field["shape"]["parts"];
  return parts ? cat("composite of ", counted(parts.size(), "part")) : field["shape"]["kind"].text();
}

class RecordTable final : public Table {
 public:
  explicit RecordTable(std::vector<BrfRecord> records) : records_(std::move(records)) {}

  const std::vector<Column>& columns() const override { return columns_; }
  uint32_t row_count() const override { return static_cast<uint32_t>(records_.size()); }
  Value cell(uint32_t row, uint32_t column) const override {
    const BrfRecord& record = records_[row];
    if (column == 0) return record.name;
    return column == 1 ? std::string(record.collection) : contents_of(record);
  }
  std::string field_path(uint32_t row, uint32_t column) const override {
    return cat(records_[row].path, column == 0 ? "/name" : "");
  }

 private:
  std::vector<Column> columns_ = {
      {"Name", ColumnType::kString}, {"Kind", ColumnType::kString}, {"Contents", ColumnType::kString}};
  std::vector<BrfRecord> records_;
};

}  // namespace

std::vector<BrfRecord> brf_records(const Tree& tree) {
  std::vector<BrfRecord> records;
  for (const Field collection : Field(tree)) {
    const std::string path = path_step(tree.root(), collection.node());
    const BrfKind kind = kind_of(collection.node().name);
    for (const Field record : collection) {
      if (record["name"])
        records.push_back(
            {{record["name"].text(), collection.node().name, cat(path, "/", record.node().index)}, kind, record});
    }
  }
  return records;
}

std::shared_ptr<const Table> brf_table(std::vector<BrfRecord> records) {
  return std::make_shared<RecordTable>(std::move(records));
}

std::string texture_file(const Field& name) {
  const std::string text = name.text();
  if (text.empty() || equals_ignoring_case(text, "none")) return {};
  const std::string extension = extension_of(text);
  return extension == "dds" || extension == "tga" || extension == "jpg" || extension == "png" ? text : text + ".dds";
}

}  // namespace erfscope
