// C++ under --check-abi and in the debugger.

// RUN: cpu0-clang++ -O2 %s -o %t && cpu0-sim --check-abi %t
// RUN: cpu0-clang++ -g %s -o %t && cpu0-sim --check-abi %t
// RUN: cpu0-sim --debug --batch %t --ex='break Counter::add' --ex=run \
// RUN:   --ex='p Total + Step' --ex='p *this' --ex=up --ex=delete --ex=next \
// RUN:   --ex="break descend" --ex=c \
// RUN:   | FileCheck %s

struct Base {
  int Total = 40;
};

struct Counter : Base {
  // CHECK: Breakpoint 1, Counter::add(int const&) (this={{.*}}, Step=2)
  // CHECK: $1 = 42
  // CHECK: $2 = {{[{][{]}}Total = 40}}
  void add(const int &Step) { Total += Step; }
};

int descend(int Depth) {
  if (Depth == 0)
    throw 1;
  if (Depth != 2)
    return descend(Depth - 1) + 1;
  try {
    return descend(Depth - 1);
  } catch (int Thrown) {
    return Thrown;
  }
}

int main() {
  Counter C;
  C.add(2);
  // CHECK: Breakpoint 2, descend(int) (Depth=4)
  return descend(4) + C.Total != 45;
}
