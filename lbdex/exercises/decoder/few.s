# Six kinds of instruction, to start with. The exit status is 1 + 2 + ... + 10.
	.globl	_start
_start:
	addiu	$3, $zero, 10
	addu	$2, $zero, $zero
next:
	addu	$2, $2, $3
	addiu	$3, $3, -1
	bne	$3, $zero, next
	nop
	subu	$2, $2, $3
	jr	$lr
	nop
