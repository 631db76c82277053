// The parts of libc++ that rest on the C library and on the unwinder.
// RUN: mkdir -p %t && cd %t && cpu0-clang++ %s
// RUN: echo 6 7 | cpu0-sim --dir=. a.out | FileCheck %s
#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <regex>

int main() {
  int A, B;
  std::cin >> A >> B;
  std::ofstream("file") << "product " << A * B << ' ' << 0.5 << '\n';
  std::string Line;
  std::getline(std::ifstream("file"), Line);
  // CHECK: product 42 0.5
  std::cout << Line << '\n';

  // CHECK-NEXT: product_42_0.5
  std::cout << std::regex_replace(Line, std::regex("[[:blank:]]"), "_") << '\n';

  try {
    int Numbers[] = {2, 1};
    std::qsort(Numbers, 2, sizeof(int), [](const void *, const void *) -> int {
      throw std::runtime_error("thrown through qsort");
    });
  } catch (const std::exception &Error) {
    // CHECK-NEXT: thrown through qsort
    std::cout << Error.what() << '\n';
  }

  static int Target = 5;
  try {
    throw &Target;
  } catch (int *&Pointer) {
    // CHECK-NEXT: caught 5 by reference
    std::cout << "caught " << *Pointer << " by reference\n";
  }

  auto Earlier = std::chrono::steady_clock::now();
  return std::chrono::steady_clock::now() < Earlier;
}
