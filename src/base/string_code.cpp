// Emscripten's own std::string is compiled for size, where appending a character takes five calls. The linker takes
// the first copy that it meets, which is this one.
#include <string>

#ifdef __EMSCRIPTEN__
template class std::basic_string<char>;
#endif
