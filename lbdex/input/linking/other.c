// What main.c calls extern. It refers back to main.c's globals.

extern int GlobalVariable;
int globalFunction(void);

int ExternVariable = 1;

int externFunction(void) { return globalFunction() / GlobalVariable; }
