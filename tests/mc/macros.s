# Each macro makes the same object as its expansion.
# RUN: split-file %s %t
# RUN: cpu0-as %t/macros.s -o %t/macros.o
# RUN: cpu0-as %t/plain.s -o %t/plain.o
# RUN: cmp %t/macros.o %t/plain.o

#--- macros.s
.ent f
.frame $fp, 8, $lr
.mask 0x00005000, -4
.set noreorder
.set five, 5
li $2, -five
li $2, 0xffff
li $2, 0x10000
li $2, 0x89abcdef
la $2, 8($sp)
la $2, 0x12345($sp)
la $2, x + 4
ld $2, ($sp)
mfc0 $2, $1
.cpload $t9
.cprestore 8
.end f

#--- plain.s
.set five, 5
addiu $2, $zero, -5
ori $2, $zero, 0xffff
lui $2, 1
lui $2, 0x89ab
ori $2, $2, 0xcdef
addiu $2, $sp, 8
lui $2, 1
ori $2, $2, 0x2345
addu $2, $2, $sp
lui $2, %hi(x + 4)
ori $2, $2, %lo(x + 4)
ld $2, 0($sp)
mfc0 $2, $epc
lui $gp, %hi(_gp_disp)
ori $gp, $gp, %lo(_gp_disp)
addu $gp, $gp, $t9
st $gp, 8($sp)
