// With other.c: one variable and one function of each kind, for the linker to
// explain. docs/linker-relocation.md links the pair both ways. The result
// is 66.

extern int ExternVariable; // In other.c.
int GlobalVariable = 2;
static int StaticVariable = 3;

int externFunction(void); // In other.c.
int globalFunction(void) { return 20; }
static int staticFunction(void) { return 30; }

int main(void) {
  return ExternVariable + GlobalVariable + StaticVariable + externFunction() +
         globalFunction() + staticFunction();
}
