// How 8-bit text is read.
#include "api/common.h"
#include "text/encoding.h"

namespace erfscope::api {

struct OfferedEncoding {
  std::string_view name;
  std::string_view title;
};

Result<std::vector<OfferedEncoding>> encodings(Session& /*session*/) {
  std::vector<OfferedEncoding> all;
  for (const NamedCodePage& page : code_pages()) all.push_back({page.name, page.title});
  return all;
}
QUERY(encodings);

struct EncodingChoice {
  std::optional<ResourceId> address;  // without it, for every resource
  std::optional<std::string> name;    // without it, what the file declares
};

Status choose_encoding(Session& session, const EncodingChoice& choice) {
  session.documents.choose_encoding(choice.address,
                                    choice.name ? std::optional(TRY(code_page_named(*choice.name))) : std::nullopt);
  return {};
}
REPLAYED_QUERY(choose_encoding);

}  // namespace erfscope::api
