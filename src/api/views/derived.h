// What a view has made of a document. It is made again after an edit, or once other files or another language are in
// use.
#pragma once

#include "api/session.h"

namespace erfscope {

template <typename T>
class Derived {
 public:
  // `make` returns a std::unique_ptr<T>, which may point into the document.
  template <typename Make>
  T& of(Session& session, const DocumentPtr& document, const Make& make) {
    const uint64_t state = session.workspace.content_version();
    if (document != document_ || state != state_) {
      value_ = make();
      document_ = document;
      state_ = state;
    }
    return *value_;
  }

 private:
  DocumentPtr document_;
  uint64_t state_ = 0;
  std::unique_ptr<T> value_;
};

}  // namespace erfscope
