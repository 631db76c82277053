! R_SPARC_HI22, R_SPARC_LO10 and R_SPARC_32.
	.globl	_start
_start:
	sethi	%hi(far), %o0
	or	%o0, %lo(far), %o0
	sethi	%hi(far + 0x400), %o1
	ld	[%o1 + %lo(far + 0x400)], %o1

	.data
	.word	far + 4
	.skip	0x1c20
	.globl	far
far:
	.word	7
