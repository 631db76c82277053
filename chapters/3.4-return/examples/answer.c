// Without -O1, Clang keeps the result in a frame, which needs chapter 3.5.
int main(void) { return 42; }
