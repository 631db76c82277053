# RUN: rm -f %t.o
# RUN: not cpu0-as -mcpu=cpu032I %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:
# RUN: test ! -e %t.o

addui $2, $3, 1
# CHECK: errors.s:[[@LINE-1]]:1: error: unknown instruction 'addui', did you mean: {{.*}}addiu
addiu $2, $3, 32768
# CHECK: [[@LINE-1]]:15: error: this operand must be from -32768 to 32767
ori $2, $3, -1
# CHECK: [[@LINE-1]]:13: error: this operand must be from 0 to 65535
shl $2, $3, 32
# CHECK: [[@LINE-1]]:13: error: this operand must be from 0 to 31
addu $2, $3
# CHECK: [[@LINE-1]]:1: error: too few operands for 'addu'
addu $2, $3, $16
# CHECK: [[@LINE-1]]:14: error: 'addu' takes no such operand here
ld $2, 4(sp)
# CHECK: [[@LINE-1]]:10: error: expected a register
lui $2, %high(x)
# CHECK: [[@LINE-1]]:10: error: unknown operator '%high'
slt $2, $3, $4
# CHECK: [[@LINE-1]]:1: error: 'slt' needs cpu032II
jmp 0x800000
# CHECK: [[@LINE-1]]:5: error: this operand must be a label, or a multiple of 4 that fits 24 signed bits
jsub f
jmp 0
# CHECK: [[@LINE-1]]:1: error: a branch cannot be in a delay slot
ret $lr
li $2, 0x12345678
# CHECK: [[@LINE-1]]:1: error: this expands to several instructions
