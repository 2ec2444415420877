cmake_minimum_required(VERSION 3.16)
project(species C)

find_package(rforest REQUIRED)
add_executable(species species.c example.c penguin_data.c)
target_link_libraries(species PRIVATE rforest::rforest)
