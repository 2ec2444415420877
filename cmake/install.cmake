# What `cmake --install` and CPack lay out. All of it can be moved to another prefix.
include(CMakePackageConfigHelpers)

install(TARGETS rforest EXPORT rforest-targets)
install(FILES capi/include/rforest.h TYPE INCLUDE)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/rforest)
configure_package_config_file(cmake/rforest-config.cmake.in rforest-config.cmake
  INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(rforest-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT rforest-targets NAMESPACE rforest:: DESTINATION ${package_dir})
install(FILES
  ${PROJECT_BINARY_DIR}/rforest-config.cmake ${PROJECT_BINARY_DIR}/rforest-config-version.cmake
  DESTINATION ${package_dir})

file(RELATIVE_PATH pc_to_include
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/rforest.pc.in rforest.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/rforest.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# The notices of this library, and of the header-only ones that are compiled into it.
set(notice_dir ${CMAKE_INSTALL_DOCDIR}/licenses)
install(FILES LICENSE DESTINATION ${notice_dir} RENAME rforest OPTIONAL)
foreach(package libcereal-dev libxxhash-dev nlohmann-json3-dev libutfcpp-dev libeigen3-dev libspectra-dev)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${notice_dir} RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The rforest authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(PROJECT_IS_TOP_LEVEL)
  include(CPack)
endif()
