# An offset has 16 bits, so 20,000 slots would be out of reach.
	.globl	_start
_start:
	mfc0	$t9, $pc
	.cpload	$t9
	.rept	20000
	ld	$2, %got(only)($gp)
	.endr
	ret	$lr
	ld	$2, 0($2)

	.data
	.globl	only
only:
	.4byte	77
