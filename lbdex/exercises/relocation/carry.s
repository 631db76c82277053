# Prints two characters that lie 32 KiB apart, so one of them needs the carry.
	.globl	_start
_start:
	lui	$5, 0xff00
	lui	$3, %ha(first)
	lbu	$4, %lo(first)($3)
	sb	$4, 0($5)
	lui	$3, %ha(second)
	lbu	$4, %lo(second)($3)
	sb	$4, 0($5)
	addiu	$4, $zero, 10
	sb	$4, 0($5)
	ret	$lr
	move	$2, $zero

	.data
first:
	.byte	'o'
	.space	0x7fff
second:
	.byte	'k'
