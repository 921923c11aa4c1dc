// Extracting and packing. One of the `begin` calls sets up an output, whose chunks are then pulled.
#pragma once

#include "api/listings.h"

namespace erfscope::api {

// How much of an archive bulk work reads in one call.
Reply set_read_ahead(Session& session, uint32_t bytes);

// Without a selection's scope, `address` names one resource.
Reply plan_extraction(Session& session, const Selection& selection, const std::string& address);
Reply extraction_paths(Session& session);
Reply begin_batch(Session& session, uint32_t batch);
Reply begin_zip(Session& session);

struct PackChange {
  std::string entry;    // the address of an entry of the base archive; empty to add one
  std::string name;     // empty keeps the name
  std::string content;  // the address of the new content; empty keeps the content
  bool remove = false;
};

struct PackOrder {
  std::string base;  // the address of an archive; empty for a new one
  std::vector<PackChange> changes;
  std::string format;  // "2.0", "2.2", "3.0"; empty keeps it
  std::optional<bool> compress;
  std::optional<std::string> password;
  std::optional<uint32_t> module_id;
  double seconds_since_1970 = 0;
};
// The base archive's edited entries go in with their edits.
Reply begin_pack(Session& session, const PackOrder& order);

// A chunk with its bytes; at the end, the totals and what failed.
Result<Payload> next_chunk(Session& session);
Reply end_output(Session& session);

}  // namespace erfscope::api
