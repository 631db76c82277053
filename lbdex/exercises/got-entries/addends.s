# A slot holds S + A, so each addend needs its own.
	.globl	_start
_start:
	mfc0	$t9, $pc
	.cpload	$t9
	ld	$2, %got(pair)($gp)
	ld	$3, %got(pair + 4)($gp)
	ld	$2, 0($2)
	ld	$3, 0($3)
	ret	$lr
	subu	$2, $2, $3

	.data
	.globl	pair
pair:
	.4byte	30, 7
