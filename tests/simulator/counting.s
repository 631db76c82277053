# The figures here are counted from the program below.

# RUN: cpu0-as -g %s -o %t.o && cpu0-ld %t.o -o %t
# RUN: cpu0-sim --stats --engine=eager %t 2>&1 | FileCheck %s --check-prefix=STATS
# STATS:      instructions: 28
# STATS-NEXT: nops: 4
# STATS-NEXT: loads: 3
# STATS-NEXT: stores: 1
# STATS-NEXT: branches: 10

# RUN: cpu0-sim --stats=json %t 2>&1 | FileCheck %s --check-prefix=JSON
# JSON: {"instructions":28,"nops":4,"loads":3,"stores":1,"branches":10,"interrupts":0}

# A program that halts just at the limit has not gone past it.
# RUN: cpu0-sim --max-instructions=28 %t
# RUN: %status cpu0-sim --max-instructions=27 %t | grep -x 'status 124'

# RUN: cpu0-sim --profile %t 2>&1 | FileCheck %s --check-prefix=PROFILE
# RUN: cpu0-sim --profile --check-abi %t 2>&1 | FileCheck %s --check-prefix=PROFILE
# PROFILE:      instructions share function
# PROFILE-NEXT: 16 57.1% _start
# PROFILE-NEXT: 12 42.9% less_one
# PROFILE:      instructions share line
# PROFILE:      3 10.7% {{.*}}counting.s:{{[0-9]+}} bal less_one

# RUN: cpu0-sim --trace=less_one %t 2>&1 | FileCheck %s --check-prefix=TRACE
# TRACE:      less_one:
# TRACE-NEXT: ld $3, 0($sp) $3 = 0xffffffff, from [0x0ffffff0]
# TRACE-NEXT: addu $2, $2, $3 $2 = 0x00000002
# TRACE-NEXT: ret $lr
# TRACE-NEXT: div $3, $3 $lo = 0x00000001, $hi = 0x00000000
# TRACE-NEXT: less_one:

# RUN: cpu0-sim --pipeline=10 %t 2>&1 | FileCheck %s --check-prefix=PIPE --strict-whitespace
# PIPE:      from cycle 0                            0  1  2  3  4  5  6  7  8  9 10 11 .. 44 45 46 47 48 49
# PIPE:      bal 0x{{.....}} {{ +}}IF ID EX ME WB{{$}}
# PIPE-NEXT: ld $3, 0($sp)                          IF ID EX ME WB{{ +}}+1 after a jump with no delay slot
# PIPE-NEXT: addu $2, $2, $3                           IF ID -- EX ME WB {{ +}}+1 waits for the load of $3
# PIPE:      div $3, $3 {{.*}} +33 dividing
# PIPE:      jne $sw, {{.*}} +1 a branch waits for $sw
# PIPE:      cycles: 140
# PIPE-NEXT: stalls-load-use: 3
# PIPE-NEXT: stalls-branch-operand: 3
# PIPE-NEXT: stalls-divider: 99
# PIPE-NEXT: stalls-jump: 3

	.globl	_start
	.type	_start,@function
_start:
	st	$lr, 0($sp)
	addiu	$2, $zero, 3
again:
	bal	less_one
	cmp	$sw, $2, $zero
	jne	$sw, again
	nop
	jr	$3
	nop
	.size	_start, . - _start

	.type	less_one,@function
less_one:
	ld	$3, 0($sp)
	addu	$2, $2, $3
	ret	$lr
	div	$3, $3
	.size	less_one, . - less_one
