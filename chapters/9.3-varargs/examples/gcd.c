int main(void) { return __builtin_cpu0_gcd(54, 24); }
