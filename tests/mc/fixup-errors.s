# RUN: not cpu0-as %s -o %t.o 2>&1 | FileCheck %s --implicit-check-not=error:

start:
beq $2, $3, end
# CHECK: fixup-errors.s:[[@LINE-1]]:13: error: branch offset 40012 is out of range: it must be from -32768 to 32767
addiu $2, $zero, end - start
# CHECK: [[@LINE-1]]:{{.*}} error: value 40016 is out of range
ori $2, $zero, end - start
ld $2, elsewhere($zero)
# CHECK: [[@LINE-1]]:8: error: an address does not fit 16 bits
.space 40000
end:
