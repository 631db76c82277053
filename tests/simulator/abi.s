# RUN: cpu0-as -g %s -o %t.o
# DEFINE: %{entry} =
# DEFINE: %{check} = cpu0-ld -e %{entry} %t.o -o %t && \
# DEFINE:   %status cpu0-sim --check-abi %t | FileCheck %s --check-prefix=%{entry}

.macro function name, binding=.globl
	\binding \name
	.type	\name,@function
\name:
.endm
.macro halt
	addiu	$3, $zero, -1
	jr	$3
	addiu	$2, $zero, 0
.endm

# REDEFINE: %{entry} = SAVED
# RUN: %{check}
# SAVED:      error: calling convention: spoils returns with the saved register $10 not restored: it was 0x00000000, and is 0x00000007
# SAVED:      note: the last write to $10, in spoils at {{.*}}abi.s:[[#@LINE+7]]
# SAVED:      | addiu $10, $zero, 7
# SAVED:      status 125
function SAVED
	bal	spoils
function spoils
	ret	$lr
	addiu	$10, $zero, 7

# REDEFINE: %{entry} = STACK
# RUN: %{check}
# STACK: leaks returns with an unbalanced stack: $sp is 8 bytes too low
# STACK: | addiu $sp, $sp, 8
function STACK
	bal	leaks
function leaks
	addiu	$sp, $sp, -16
	ret	$lr
	addiu	$sp, $sp, 8

# REDEFINE: %{entry} = ALIGN
# RUN: %{check}
# ALIGN: ALIGN calls harmless with $sp = {{.*}}c, which is not a multiple of 8
function ALIGN
	jsub	harmless
	addiu	$sp, $sp, -4
function harmless
	ret	$lr
	addiu	$2, $zero, 1

# It is a mistake even though this callee leaves $7 alone.
# REDEFINE: %{entry} = LOST
# RUN: %{check}
# LOST: LOST reads $7, which does not survive its call to harmless
# LOST: | addu $2, $2, $7
# LOST: note: the call, in LOST
function LOST
	jsub	harmless
	addiu	$7, $zero, 1
	addu	$2, $2, $7

# REDEFINE: %{entry} = LINK
# RUN: %{check}
# LINK: LINK reads $lr, which does not survive its call to private
function LINK
	bal	private
	ret	$lr
	nop

# A function that no other file sees may use any convention.
# REDEFINE: %{entry} = FINE
# RUN: %{check}
# FINE: status 0
function FINE
	bal	private
	addu	$9, $7, $10
	bal	harmless
	addu	$7, $2, $9
	addu	$7, $7, $7
	halt
function private, .local
	ret	$lr
	addiu	$10, $zero, 7
