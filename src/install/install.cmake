include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/mazesolve)
set(data_dir ${CMAKE_INSTALL_DATADIR})

install(TARGETS mazesolve_program)
install(TARGETS mazesolve EXPORT mazesolve INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/mazesolve TYPE INCLUDE)
install(FILES src/install/mazesolve.1 src/install/mazesolve-judge.1
    DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES src/install/mazesolve.5 DESTINATION ${CMAKE_INSTALL_MANDIR}/man5)
install(PROGRAMS ${judge} TYPE BIN)
install(FILES LICENSE src/install/CHANGELOG.md TYPE DOC)
install(DIRECTORY examples/assignments TYPE DOC)
install(FILES src/install/mazesolve.bash
    DESTINATION ${data_dir}/bash-completion/completions RENAME mazesolve)
install(FILES src/install/mazesolve.zsh DESTINATION ${data_dir}/zsh/site-functions RENAME _mazesolve)
install(FILES src/install/mazesolve.fish DESTINATION ${data_dir}/fish/vendor_completions.d)

install(EXPORT mazesolve NAMESPACE mazesolve:: FILE mazesolveConfig.cmake DESTINATION ${package_dir})
# Every later release keeps this one's interface.
write_basic_package_version_file(mazesolveConfigVersion.cmake
    VERSION ${version} COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/mazesolveConfigVersion.cmake DESTINATION ${package_dir})

# The pkg-config file finds things from its own place, so it is right under any --prefix.
file(RELATIVE_PATH pc_to_include
    ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(src/install/mazesolve.pc.in mazesolve.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/mazesolve.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(top_level)
    # CPack needs these two programs to work out what a .deb depends on.
    find_program(DPKG_SHLIBDEPS_PROGRAM dpkg-shlibdeps NO_CMAKE_SYSTEM_PATH)
    find_program(FILE_PROGRAM file NO_CMAKE_SYSTEM_PATH)
    set(CPACK_GENERATOR TGZ)
    if(DPKG_SHLIBDEPS_PROGRAM AND FILE_PROGRAM AND CMAKE_VERSION VERSION_GREATER_EQUAL 3.19)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_PACKAGE_CONTACT "The mazesolve authors")
    set(CPACK_PACKAGE_VENDOR "The mazesolve authors")
    set(CPACK_PACKAGE_DESCRIPTION
        "Solves, draws, verifies, repairs and generates puzzles, with a C library.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION misc)
    set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/cpack.cmake)
    set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "procps, libarchive-tools") # the judge calls ps and bsdtar
    include(CPack)
endif()
