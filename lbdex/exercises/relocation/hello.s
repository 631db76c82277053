# Prints a string, with a call for each character.
	.globl	_start
_start:
	move	$10, $lr
	lui	$9, %hi(pointer)
	ori	$9, $9, %lo(pointer)
	ld	$9, 0($9)
next:
	lbu	$4, 0($9)
	beq	$4, $zero, done
	addiu	$9, $9, 1
	jsub	print
	nop
	jmp	next
done:
	ret	$10
	move	$2, $zero

	.section .text.print, "ax"
	.globl	print
print:
	lui	$3, 0xff00
	ret	$lr
	sb	$4, 0($3)

	.data
pointer:
	.4byte	text + 2
text:
	.asciz	"..relocated\n"
