// A value is overwritten where it has the same size and no other field uses its bytes. Otherwise the new value is
// appended, and the edited field alone is pointed at it.
#pragma once

#include "formats/editor.h"
#include "formats/gff/gff3_tree.h"
#include "formats/gff/gff4_tree.h"

namespace erfscope {

std::shared_ptr<const Editor> gff3_editor(const Gff3Tree& tree, ReadOptions options);
std::shared_ptr<const Editor> gff4_editor(const Gff4Tree& tree, ReadOptions options);

Result<Reshaped> reshape_gff3(const Gff3Tree& tree, Reshaping reshaping, const ReadOptions& options);
Result<Reshaped> reshape_gff4(const Gff4Tree& tree, Reshaping reshaping, const ReadOptions& options);

}  // namespace erfscope
