#include <string.h>

#define STB_DXT_IMPLEMENTATION
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb_dxt.h>
#include <stb_image.h>
#include <stb_image_resize.h>
