_Thread_local int mine = 5;
_Atomic short shared = 2;

int main(void) {
  shared += mine;
  return shared + mine;
}
