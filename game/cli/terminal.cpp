#include "cli/terminal.hpp"

#ifdef _WIN32
#include <windows.h>

#include <cstdio>
#endif

namespace cli {

#ifdef _WIN32

namespace {

// A program with a window starts with no console, even when a terminal starts it.
void attach_to_parent_console() {
  const auto goes_nowhere = [](DWORD stream) {
    return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
  };
  const bool no_output = goes_nowhere(STD_OUTPUT_HANDLE);
  const bool no_error = goes_nowhere(STD_ERROR_HANDLE);
  if (!AttachConsole(ATTACH_PARENT_PROCESS)) return;
  if (no_output) std::freopen("CONOUT$", "w", stdout);
  if (no_error) std::freopen("CONOUT$", "w", stderr);
}

}  // namespace

int with_terminal(const std::function<int()>& work) {
  attach_to_parent_console();
  // The code page belongs to the console, which outlives us.
  const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  const int status = work();
  std::fflush(nullptr);
  SetConsoleOutputCP(code_page);
  return status;
}

#else

int with_terminal(const std::function<int()>& work) {
  return work();
}

#endif

}  // namespace cli
