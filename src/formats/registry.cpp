#include "formats/registry.h"

#include <array>

#include "formats/addin/addin.h"
#include "formats/animation/animation.h"
#include "formats/brf/brf.h"
#include "formats/conversation/conversation.h"
#include "formats/gff/gff.h"
#include "formats/model/model.h"
#include "formats/nif/nif.h"
#include "formats/parts/parts.h"
#include "formats/plain/plain.h"
#include "formats/plot/plot.h"
#include "formats/save/save.h"
#include "formats/script/script.h"
#include "formats/sheet/workbook.h"
#include "formats/table/table.h"
#include "formats/talk/talk.h"
#include "formats/texture/picture.h"
#include "formats/texture/texture.h"
#include "formats/xml/xml.h"

namespace erfscope {
namespace {

// Containers of fields come first, then what is built on them, then the fallback.
constexpr std::array kFormats = {
    &kGff3Format,          //
    &kGff4Format,          //
    &kXmlFormat,           //
    &kTableFormat,         //
    &kWorkbookFormat,      //
    &kTalkFormat,          //
    &kConversationFormat,  //
    &kPlotFormat,          //
    &kSaveFormat,          //
    &kPartsFormat,         //
    &kAddInFormat,         //
    &kModelFormat,         //
    &kAnimationFormat,     //
    &kNifFormat,           //
    &kBrfFormat,           //
    &kScriptFormat,        //
    &kPictureFormat,       //
    &kTextureFormat,       //
    &kPlainFormat,
};

}  // namespace

DocumentPtr read_document(ReadOptions options, Bytes bytes, std::shared_ptr<Survey> survey) {
  auto document =
      std::make_shared<Document>(std::move(options.name), std::move(bytes), options.family, options.encoding);
  document->survey = std::move(survey);
  if (const Status fits = check_text_size(document->bytes, document->bytes.size()); !fits) {
    document->format = "Text";
    document->diagnostics.add(Severity::kError, fits.error());
    return document;
  }
  for (const Format* format : kFormats) {
    if (!format->recognises(*document)) continue;
    if (const Status read = format->read(*document); !read) document->diagnostics.add(Severity::kError, read.error());
  }
  return document;
}

}  // namespace erfscope
