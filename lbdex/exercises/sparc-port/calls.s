! R_SPARC_WDISP30 and R_SPARC_WDISP22, forwards and backwards.
	.globl	_start
_start:
	call	helper
	nop
	bne	helper
	nop

	.section .text.helper, "ax"
	.globl	helper
helper:
	call	_start
	nop
	ba	_start + 8
	nop

	.data
	.word	0
