// What the arguments and answers of several queries have in common.
#pragma once

#include <ranges>

#include "api/wire/query.h"
#include "base/limits.h"
#include "game/finding.h"
#include "game/meanings/pointers.h"

namespace erfscope::api {

struct Fault {
  ErrorKind kind = ErrorKind::kInvalid;
  std::string message;
  std::optional<uint64_t> offset;
};
Fault fault_of(const Error& error);

// A Diagnostic.
struct Remark {
  Severity severity = Severity::kError;
  std::string message;
  std::optional<uint64_t> offset;
  std::optional<uint32_t> line;
  std::optional<std::string> path;
};
std::vector<Remark> remarks_of(const Diagnostics& diagnostics);

struct Target {
  ResourceId address;
};

// Some rows of a long list.
struct Span {
  uint32_t start = 0;
  uint32_t count = 0;

  auto within(size_t total) const {
    const uint64_t end = std::min<uint64_t>(uint64_t{start} + count, total);
    return std::views::iota(start, static_cast<uint32_t>(std::max<uint64_t>(start, end)));
  }
};

struct RowsOfTarget {
  ResourceId address;
  Spread<Span> span;
};

struct TextInTarget {
  ResourceId address;
  std::string text;
};

struct PathInTarget {
  ResourceId address;
  std::string path;
};

// A resource, and another that it takes something from.
struct TargetAndSource {
  ResourceId address;
  ResourceId source;
};

// The game's kinds of file that can be made of others.
enum class ImportFormat : uint8_t { kGff, kGda, kTlk, kDds };

struct FileName {
  std::string name;
};

struct BatchNumber {
  uint32_t batch = 0;
};

struct FileContent {
  Binary bytes;
};

struct Named {
  ResourceId address;
  std::string name;
  std::string location;  // the path of the folder or archive that holds it
};
Named named(const Workspace& workspace, ResourceId resource);

// A spot in a resource: a field's path, a line of its text, or a row of its table.
struct Located {
  Spread<Named> resource;
  std::optional<std::string> field;
  std::optional<uint32_t> line;
  std::optional<uint32_t> row;
};
Located located(const Workspace& workspace, ResourceId resource, const Spot& spot);

// What a value's role tells about it.
struct Meaning {
  std::optional<std::string> talk;  // its text in the talk tables
  std::optional<ResourceId> link;   // what it names
  std::optional<Floats> color;
  std::optional<std::string> choices;  // the table that it points into
  std::optional<std::string> row_name;
  std::optional<Whereabouts> row_place;
};
Meaning meaning_of(Session& session, ResourceId holder, Role role, const Value& value, std::string_view table = "");

std::optional<std::string> unless_empty(std::string_view text);
bool is_edited(const Workspace& workspace, ResourceId resource, std::string_view field);

// Of a file that is text.
Result<std::string> text_of(Session& session, ResourceId resource);

// For a file that a query makes.
Status check_free_id(const Workspace& workspace, uint32_t id);

// For a query about a shape that the resource lacks.
Failure is_not(const Document& document, std::string_view what);

}  // namespace erfscope::api
