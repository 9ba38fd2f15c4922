cmake_minimum_required(VERSION 3.22)
project(mover LANGUAGES CXX)

find_package(pcat REQUIRED)

add_executable(mover main.cpp)
target_link_libraries(mover PRIVATE pcat::sim)
