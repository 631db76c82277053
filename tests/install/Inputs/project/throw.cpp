#include <stdexcept>
#include <vector>

int main() {
  try {
    return std::vector<int>(3, 1).at(3);
  } catch (const std::out_of_range &) {
    return 0;
  }
}
