// Every C and C++ library, by version and checksum. The name of the sources' cache folder depends on this table.
//
// A checksum is the SHA-256 of the paths and contents of the `files` that are kept, and not of a tarball, because Debian
// repacks some. A source that does not match is refused, and its checksum is printed.

/**
 * @typedef {object} Pin
 * @property {Record<string, string>} versions The first is preferred. A mirror may serve only the second.
 * @property {RegExp} files
 * @property {string} upstream On GitHub, for systems whose apt has no pinned version.
 * @property {string} [licence] Of a library that ships.
 */

/** By the name of Debian's source package. @type {Record<string, Pin>} */
export const PINS = {
  openssl: {
    versions: {
      "3.0.22": "2efa27d18ce9beb5b949684a156d7f3eccef8599d9357d47cb92a6c3d0209338",
      "3.0.20": "75e39c1cca2d82658089c7690d184137bc2e6f562c9d0cdfad09f084c8d36bbd",
    },
    files: /./,
    upstream: "openssl/openssl/releases/download/openssl-VERSION/openssl-VERSION.tar.gz",
    licence: "LICENSE.txt",
  },
  pugixml: {
    versions: {
      1.13: "a42ba1b25ad1ff4214ed3e58686d5f2ee65893368003f20688271b1ec43cf667",
    },
    files: /^(src\/|LICENSE.md)/,
    upstream: "zeux/pugixml/archive/vVERSION.tar.gz",
    licence: "LICENSE.md",
  },
  expat: {
    versions: {
      "2.5.0": "cfb71f53d7f27980487b98ae30e0d9fb776a04d056ddc127e18b12a0d077b15a",
    },
    files: /^(expat\/lib\/\w+\.[ch]$|COPYING)/,
    upstream: "libexpat/libexpat/archive/R_2_5_0.tar.gz",
    licence: "COPYING",
  },
  libstb: {
    versions: {
      "8b5f1f3": "dab354437f4e6d6796415032044c649f380747e52e2be40c8d73555737916fb9",
    },
    files: /^(stb_(image|image_resize|dxt)\.h$|LICENSE)/,
    upstream: "nothings/stb/archive/VERSION.tar.gz",
    licence: "LICENSE",
  },
  libdeflate: {
    versions: {
      1.14: "874620fec5c2eb82d2e9511061c40b8f68d9841ac485d5a39010987c4a71b088",
    },
    files: /^(lib\/|\w+\.h$|COPYING)/,
    upstream: "ebiggers/libdeflate/archive/vVERSION.tar.gz",
    licence: "COPYING",
  },
  zlib: {
    versions: {
      "1.2.13": "f6113c530474d5434fd39bc4408b4f1ca400bed3bfd301b1c7a636b6d86c5c02",
    },
    files: /^(\w+\.[ch]$|LICENSE)/,
    upstream: "madler/zlib/archive/vVERSION.tar.gz",
    licence: "LICENSE",
  },
  libarchive: {
    versions: {
      "3.6.2": "010bd1288bb839af0ee1cb580dc5d53eae5c998f1db9f432dcea91a0166cc93a",
    },
    files: /^(libarchive\/\w+\.[ch]$|COPYING)/,
    upstream: "libarchive/libarchive/releases/download/vVERSION/libarchive-VERSION.tar.gz",
    licence: "COPYING",
  },
  "xz-utils": {
    versions: {
      "5.4.1": "ab7466bbbefa7ce239d331bdbac2348ef2108613c771de50ca20bb19fe271ed6",
    },
    files: /^(src\/(common|liblzma)\/.*\.[ch]$|COPYING$)/,
    upstream: "tukaani-project/xz/releases/download/vVERSION/xz-VERSION.tar.gz",
    licence: "COPYING",
  },
  utf8proc: {
    versions: {
      "2.8.0": "d81c93bc231b87541db198641f9b27d73663b13edaed7ffe1e64a79bda463f77",
    },
    files: /^(\w+\.[ch]$|LICENSE.md)/,
    upstream: "JuliaStrings/utf8proc/archive/vVERSION.tar.gz",
    licence: "LICENSE.md",
  },
  "double-conversion": {
    versions: {
      "3.2.1": "dddd3d8490f487420857729c07f335afabea0aa510380fd40afd721cf47509f1",
    },
    files: /^(double-conversion\/.*\.(cc|h)$|LICENSE)/,
    upstream: "google/double-conversion/archive/vVERSION.tar.gz",
    licence: "LICENSE",
  },
  rapidjson: {
    versions: {
      "1.1.0": "e7bc40f908f0b22a333b3047d252fc21d18fa9655ad53d0d08f748bf183493ae",
    },
    files: /^(include\/rapidjson\/(?!msinttypes)|license.txt)/,
    upstream: "Tencent/rapidjson/archive/vVERSION.tar.gz",
    licence: "license.txt",
  },
  glm: {
    versions: {
      "0.9.9.8": "a68619fea024eefad59d55db07d3ee9cf024bb1c34c6156c064965d346eaced2",
    },
    files: /^(glm\/.*\.(h|hpp|inl)$|copying.txt)/,
    upstream: "g-truc/glm/archive/VERSION.tar.gz",
    licence: "copying.txt",
  },
  googletest: {
    versions: {
      "1.12.1": "5e5fe950c705976b9fa5ad9157aff3c81e1199b045a162034d43c07c1c66ebcb",
    },
    files: /^google(test|mock)\/(include|src)\//,
    upstream: "google/googletest/archive/release-VERSION.tar.gz",
  },
};
