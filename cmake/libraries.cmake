# Third-party libraries, compiled from the sources that scripts/lib/libraries.mjs fetches.
set(ERFSCOPE_LIBRARIES "" CACHE PATH "Folder with the library sources")
if(NOT EXISTS "${ERFSCOPE_LIBRARIES}/openssl")
  message(FATAL_ERROR "No library sources. Build with `npm run build`, which fetches them.")
endif()

function(third_party name folder)
  cmake_parse_arguments(arg "" "LEVEL" "SOURCES;INCLUDES;DEFINES" ${ARGN})
  list(TRANSFORM arg_SOURCES PREPEND "${ERFSCOPE_LIBRARIES}/${folder}/")
  list(TRANSFORM arg_INCLUDES PREPEND "${ERFSCOPE_LIBRARIES}/${folder}/")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_include_directories(${name} SYSTEM PUBLIC ${arg_INCLUDES})
  target_compile_definitions(${name} PUBLIC ${arg_DEFINES})
  target_compile_options(${name} PRIVATE -w ${arg_LEVEL})
endfunction()

function(header_only name folder)
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE "${ERFSCOPE_LIBRARIES}/${folder}")
endfunction()

# The low-level calls are deprecated, but they keep OpenSSL's providers out of the download.
third_party(openssl openssl LEVEL -O3
  SOURCES crypto/bf/bf_enc.c crypto/bf/bf_skey.c crypto/bf/bf_ecb.c crypto/md5/md5_dgst.c crypto/md5/md5_one.c
          crypto/mem_clr.c
  INCLUDES include
  DEFINES OPENSSL_SUPPRESS_DEPRECATED)
third_party(libdeflate libdeflate LEVEL -Os
  SOURCES lib/adler32.c lib/crc32.c lib/deflate_compress.c lib/utils.c
          lib/zlib_compress.c lib/zlib_decompress.c lib/x86/cpu_features.c lib/arm/cpu_features.c
  INCLUDES .)
target_sources(libdeflate PRIVATE cmake/config/libdeflate_inflate.c)
third_party(zlib zlib LEVEL -Os
  SOURCES adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c
  INCLUDES .
  DEFINES NO_GZIP ZLIB_CONST)
set(lzma_parts common/common common/filter_common common/filter_decoder lz/lz_decoder lzma/lzma_decoder
               lzma/lzma2_decoder delta/delta_common delta/delta_decoder simple/simple_coder simple/simple_decoder
               simple/x86)
list(TRANSFORM lzma_parts REPLACE ".+" "src/liblzma/\\0.c")
third_party(lzma xz-utils LEVEL -O2 SOURCES ${lzma_parts} INCLUDES src/liblzma/api)
foreach(part common liblzma/common liblzma/check liblzma/lz liblzma/lzma liblzma/rangecoder liblzma/delta liblzma/simple)
  target_include_directories(lzma PRIVATE "${ERFSCOPE_LIBRARIES}/xz-utils/src/${part}")
endforeach()
# HAVE_SMALL leaves the decoder's loops rolled up, which is nearly twice as fast in WebAssembly.
target_compile_definitions(lzma PRIVATE HAVE_SMALL HAVE_STDBOOL_H HAVE_STDINT_H HAVE_INTTYPES_H HAVE_DECODERS
                           HAVE_DECODER_LZMA1 HAVE_DECODER_LZMA2 HAVE_DECODER_X86 HAVE_DECODER_DELTA)
if(ERFSCOPE_FLAVOUR STREQUAL "sanitized")
  # It calls decoder_find through a pointer to a function that returns the base of its result.
  target_compile_options(lzma PRIVATE -fno-sanitize=function)
endif()
set(libarchive_parts acl blake2s_ref blake2sp_ref check_magic entry entry_sparse entry_xattr ppmd7 read
                     read_support_format_7zip read_support_format_rar read_support_format_rar5 string string_sprintf
                     util virtual)
list(TRANSFORM libarchive_parts REPLACE ".+" "libarchive/archive_\\0.c")
third_party(libarchive libarchive LEVEL -Oz SOURCES ${libarchive_parts} INCLUDES libarchive)
target_include_directories(libarchive PRIVATE cmake/config)
target_compile_definitions(libarchive PRIVATE [[PLATFORM_CONFIG_H="libarchive_config.h"]])
target_link_libraries(libarchive PRIVATE lzma zlib)
# See src/archive/solid/guarded_memory.h.
foreach(function malloc calloc realloc)
  target_compile_definitions(lzma PRIVATE ${function}=erfscope_guarded_${function})
  target_compile_definitions(libarchive PRIVATE ${function}=erfscope_guarded_${function})
endforeach()
third_party(pugixml pugixml LEVEL -Oz
  SOURCES src/pugixml.cpp
  INCLUDES src
  DEFINES PUGIXML_COMPACT PUGIXML_NO_XPATH PUGIXML_NO_STL PUGIXML_NO_EXCEPTIONS)
third_party(expat expat LEVEL -Oz
  SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
  INCLUDES expat/lib)
target_include_directories(expat PRIVATE cmake/config)
third_party(utf8proc utf8proc LEVEL -O2
  SOURCES utf8proc.c
  INCLUDES .
  DEFINES UTF8PROC_STATIC)
third_party(double_conversion double-conversion LEVEL -Os
  SOURCES double-conversion/bignum.cc double-conversion/bignum-dtoa.cc double-conversion/cached-powers.cc
          double-conversion/double-to-string.cc double-conversion/fast-dtoa.cc double-conversion/fixed-dtoa.cc
  INCLUDES .)
add_library(stb STATIC EXCLUDE_FROM_ALL cmake/config/stb.c)
target_include_directories(stb SYSTEM PUBLIC "${ERFSCOPE_LIBRARIES}/libstb")
target_compile_definitions(stb PUBLIC STBI_ONLY_PNG STBI_ONLY_JPEG STBI_NO_STDIO STBI_NO_LINEAR STBI_NO_THREAD_LOCALS)
target_compile_options(stb PRIVATE -w -Oz)
third_party(gtest googletest LEVEL -O0
  SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googletest/src/gtest_main.cc
  INCLUDES googletest/include googletest googlemock/include googlemock)
header_only(rapidjson rapidjson/include)
header_only(glm glm)
target_compile_definitions(glm INTERFACE GLM_FORCE_CTOR_INIT)

# iconv is part of Emscripten's C library. A native compiler may keep it apart.
add_library(iconv INTERFACE)
if(NOT EMSCRIPTEN)
  find_package(Iconv REQUIRED)
  target_link_libraries(iconv INTERFACE Iconv::Iconv)
endif()
