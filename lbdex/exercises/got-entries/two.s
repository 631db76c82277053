# The exit status is the difference of two variables, each found in the GOT.
	.globl	_start
_start:
	mfc0	$t9, $pc
	.cpload	$t9
	ld	$2, %got(first)($gp)
	ld	$3, %got(second)($gp)
	ld	$2, 0($2)
	ld	$3, 0($3)
	ret	$lr
	subu	$2, $2, $3

	.data
	.globl	first, second
first:
	.4byte	50
second:
	.4byte	8
