# Run by CPack for each kind of package. An older one would skip debian.cmake without a word.
if(CPACK_GENERATOR STREQUAL "DEB" AND CMAKE_VERSION VERSION_LESS 3.19)
    message(FATAL_ERROR "A .deb needs CMake 3.19 or later. For the .tar.gz alone, run: cpack -G TGZ")
endif()
