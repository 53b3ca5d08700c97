// Parses texts with yaml-cpp, for the tests of what `fix` writes. They come on standard input, between zero bytes.

#include <yaml-cpp/yaml.h>

#include <iostream>
#include <string>

int main() {
  try {
    for (std::string text; std::getline(std::cin, text, '\0');) YAML::Load(text);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
