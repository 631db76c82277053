// The same instructions run in either byte order, but are stored differently.
int main(void) { return 7; }
