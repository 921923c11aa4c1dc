// Any ERF or RIM, with what only the later ones have: a password, and entries without a name.
#pragma once

#include "archive/seekable_archive.h"

namespace erfscope {

class ErfArchive final : public SeekableArchive {
 public:
  using SeekableArchive::SeekableArchive;
  static std::shared_ptr<Archive> make(SourcePtr source, Catalog catalog);

  Status unlock(std::string_view password) override;

 private:
  void guess_extensions();
};

}  // namespace erfscope
