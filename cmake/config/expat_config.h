// Expat's build settings. XML_DTD brings its guard against entities that expand without bound.
#pragma once

#define BYTEORDER 1234
#define XML_DTD 1
#define XML_GE 1
#define XML_POOR_ENTROPY 1
