static void fail(int Code) { throw Code; }

int main() {
  try {
    fail(9);
  } catch (int Code) {
    return Code;
  }
}
