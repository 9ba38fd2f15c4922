#include "audio/capture_stderr.hpp"

#include "audio/notation.hpp"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pcat::audio {

std::string captureStderr(const std::function<void()>& action) {
  std::FILE* capture = std::tmpfile();
  if (!capture) {
    action();
    return "";
  }
  const int original = dup(fileno(stderr));
  dup2(fileno(capture), fileno(stderr));
  action();
  dup2(original, fileno(stderr));
  close(original);

  std::string printed;
  std::rewind(capture);
  for (int letter = std::fgetc(capture); letter != EOF; letter = std::fgetc(capture))
    printed += static_cast<char>(letter);
  std::fclose(capture);

  for (const std::string& line : split(printed, '\n'))
    if (line.starts_with("pcat: "))
      std::fprintf(stderr, "%s\n", line.c_str());
  return printed;
}

} // namespace pcat::audio
