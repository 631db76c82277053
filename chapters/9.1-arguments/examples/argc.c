// Run it with more arguments after `--`, and the status goes up.
int main(int argc, char **argv) { return 10 + argc + (argv[argc] != 0); }
