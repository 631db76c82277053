! R_SPARC_13, R_SPARC_22 and R_SPARC_DISP32. The command line defines the symbols.
	.globl	_start
_start:
	.reloc	., R_SPARC_13, small
	mov	0, %o0
	.reloc	., R_SPARC_22, large
	sethi	0, %o1

	.data
	.word	_start - .
