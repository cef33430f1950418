# Builds for arm64 Linux, and runs what it builds under qemu. It is for the tests: SDL gets no display or sound.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_FIND_ROOT_PATH /usr/aarch64-linux-gnu)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_FIND_ROOT_PATH})
include(${CMAKE_CURRENT_LIST_DIR}/no-host-libraries.cmake)

# Debian's cross compiler also reads /usr/include, where SDL would find the host's headers for these.
foreach(driver ALSA DBUS HIDAPI_JOYSTICK HIDAPI_LIBUSB IBUS KMSDRM NAS OPENGL OPENGLES OSS LIBSAMPLERATE SNDIO VULKAN WAYLAND X11)
  set(SDL_${driver} OFF CACHE BOOL "")
endforeach()
# Only libraries are in C, and none that the tests wait for.
set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG" CACHE STRING "")
