__asm__(".text\n"
        "triple:\n"
        "  li $2, 3\n"
        "  ret $lr\n"
        "  mul $2, $2, $a0\n");

int triple(int);

int main(void) { return triple(14); }
