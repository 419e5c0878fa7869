# Run by CPack before it packs: moves files to where Debian expects them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/mazesolve)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${doc}/LICENSE ${doc}/copyright)
file(WRITE ${doc}/changelog "mazesolve ${CPACK_PACKAGE_VERSION}: see CHANGELOG.md.\n")
file(GLOB manuals ${share}/man/man?/*)
execute_process(COMMAND gzip -9n ${manuals} ${doc}/changelog COMMAND_ERROR_IS_FATAL ANY)
