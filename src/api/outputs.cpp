// Extracting and packing. One of the `begin` queries sets up an output, whose chunks are then pulled.
#include "api/selection.h"
#include "archive/chunk_gatherer.h"
#include "archive/seekable_archive.h"
#include "archive/zip/zip_writer.h"
#include "jobs/extraction.h"
#include "shapes/tree/tree_export.h"

namespace erfscope::api {
namespace {

struct Outputs {
  std::unique_ptr<Extraction> extraction;
  std::optional<ChunkGatherer> output;
  uint64_t removals = 0;  // when it was planned
};

Result<Outputs*> planned(Session& session) {
  auto& outputs = session.state<Outputs>();
  if (outputs.removals != session.workspace.removals()) return fail(ErrorKind::kInvalid, "a file was closed meanwhile");
  return &outputs;
}

Result<Extraction*> planned_extraction(Session& session) {
  Extraction* extraction = TRY(planned(session))->extraction.get();
  if (extraction == nullptr) return fail(ErrorKind::kInvalid, "no extraction has been planned");
  return extraction;
}

Outputs& start_afresh(Session& session) {
  auto& outputs = session.state<Outputs>();
  // An output must not outlive its extraction.
  outputs.output.reset();
  return outputs = {.removals = session.workspace.removals()};
}

class ExportOutput final : public Output {
 public:
  ExportOutput(DocumentPtr document, std::unique_ptr<TreeExport> pieces, std::string place)
      : document_(std::move(document)), pieces_(std::move(pieces)), place_(std::move(place)) {}

  const Progress& progress() const override { return progress_; }

  Result<std::optional<Chunk>> next() override {
    const std::string_view piece = TRY(within(pieces_->next(), place_));
    if (piece.empty()) return std::nullopt;
    return Chunk{.position = std::exchange(progress_.done, progress_.done + piece.size()), .bytes = as_bytes(piece)};
  }

 private:
  DocumentPtr document_;  // holds the tree
  std::unique_ptr<TreeExport> pieces_;
  std::string place_;
  Progress progress_;
};

}  // namespace

struct ReadAhead {
  uint32_t bytes = 0;
};

// How much of an archive bulk work reads in one call.
Status set_read_ahead(Session& /*session*/, const ReadAhead& amount) {
  SeekableArchive::set_read_ahead(amount.bytes);
  return {};
}
QUERY(set_read_ahead);

struct Extracting {
  Spread<Selection> selection;
  Flag whole;  // the scope is one resource, which is written as it is, even if it is an archive
};

struct ExtractionPlan {
  size_t files = 0;
  uint64_t bytes = 0;
  uint32_t batches = 0;
  std::vector<std::string> renamed;
};

Result<ExtractionPlan> plan_extraction(Session& session, const Extracting& what) {
  const std::string& scope = what.selection.query.scope;
  const std::vector<ResourceId> resources =
      what.whole ? std::vector{TRY(session.workspace.resolve(scope))} : TRY(select(session, what.selection));
  Outputs& outputs = start_afresh(session);
  outputs.extraction = TRY(Extraction::plan(session.workspace, scope, resources));
  const Batches& batches = outputs.extraction->batches();
  return ExtractionPlan{resources.size(), batches.total_bytes(), batches.count(), outputs.extraction->renamed()};
}
QUERY(plan_extraction);

Result<std::vector<std::string>> extraction_paths(Session& session) {
  return TRY(planned_extraction(session))->paths();
}
QUERY(extraction_paths);

Status begin_batch(Session& session, const BatchNumber& number) {
  Extraction& extraction = *TRY(planned_extraction(session));
  if (number.batch >= extraction.batches().count()) return fail(ErrorKind::kInvalid, "there is no such batch");
  session.state<Outputs>().output.emplace(extraction.output(number.batch, number.batch + 1));
  return {};
}
QUERY(begin_batch);

Status begin_zip(Session& session) {
  Extraction& extraction = *TRY(planned_extraction(session));
  session.state<Outputs>().output.emplace(zip_output(extraction.output(0, extraction.batches().count())));
  return {};
}
QUERY(begin_zip);

// What is left out stays as it is in the archive.
struct PackOrder {
  ResourceId address;
  std::optional<ArchiveFormat> format;
  std::optional<bool> compress;
  std::optional<std::string> password;  // empty for no encryption
  uint64_t seconds_since_1970 = 0;      // the date of what is new
};

// An archive with all of its changes. The answer is the number of bytes that go into it.
Result<uint64_t> begin_pack(Session& session, const PackOrder& order) {
  Workspace& workspace = session.workspace;
  const uint32_t container = TRY(workspace.open_archive(order.address));
  TRY(workspace.verify(order.address));
  PackRequest request = TRY(workspace.entries(container).pack_request());
  const bool is_new_erf = workspace.is_hidden(order.address) && request.base->size() == 0 &&
                          request.base->catalog().format != ArchiveFormat::kZip;
  if (is_new_erf) request.base.reset();
  request.options = {.format = order.format,
                     .compress = order.compress,
                     .password = order.password,
                     .seconds_since_1970 = static_cast<int64_t>(order.seconds_since_1970)};
  Outputs& outputs = start_afresh(session);
  outputs.output.emplace(TRY(pack_output(request)));
  return outputs.output->progress().total;
}
QUERY(begin_pack);

struct FieldExport {
  ResourceId address;
  bool is_xml = false;
};

// False for a file without fields.
Result<bool> begin_export(Session& session, const FieldExport& wanted) {
  DocumentPtr document = TRY(session.documents.open(wanted.address));
  if (!document->tree) return false;
  const Tree& tree = *document->tree;
  std::string place = describe_place(session.workspace, wanted.address);
  std::unique_ptr<TreeExport> pieces = wanted.is_xml
                                           ? xml_export(tree, tree.root(), document->format)
                                           : TRY(within(json_export(tree, tree.root(), document->format), place));
  start_afresh(session).output.emplace(
      std::make_unique<ExportOutput>(std::move(document), std::move(pieces), std::move(place)));
  return true;
}
QUERY(begin_export);

struct OutputChunk {
  std::string file;  // empty where the output is one file
  uint64_t position = 0;
  size_t size = 0;
  Flag ends;
  Flag discards;
};

struct OutputTotals {
  uint32_t files = 0;
  std::vector<std::string> failures;
};

// Some chunks, whose bytes follow each other. At the end there are none, but the totals.
struct OutputStep {
  uint64_t done = 0;  // bytes of input so far
  std::vector<OutputChunk> chunks;
  Binary bytes;
  OutputTotals totals;
};

Result<OutputStep> next_chunks(Session& session) {
  Outputs& outputs = *TRY(planned(session));
  if (!outputs.output) return fail(ErrorKind::kInvalid, "no output has been begun");
  Result<std::vector<Chunk>> next = outputs.output->next();
  if (!next) start_afresh(session);
  std::vector<Chunk> chunks = TRY(std::move(next));
  const Output::Progress& progress = outputs.output->progress();
  if (chunks.empty()) return OutputStep{.done = progress.done, .totals = {progress.files, progress.failures}};
  OutputStep step{.done = progress.done, .bytes = {.lent = {chunks.front().bytes.begin(), chunks.back().bytes.end()}}};
  for (Chunk& chunk : chunks)
    step.chunks.push_back(
        {std::move(chunk.file), chunk.position, chunk.bytes.size(), chunk.ends_file, chunk.discards_file});
  return step;
}
QUERY(next_chunks);

Status end_output(Session& session) {
  start_afresh(session);
  return {};
}
QUERY(end_output);

}  // namespace erfscope::api
