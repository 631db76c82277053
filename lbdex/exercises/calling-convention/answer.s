# int sum_of(int (*f)(int), int count)
# returns f(1) + f(2) + ... + f(count), in any order.

	.text
	.globl	sum_of
	.type	sum_of, @function
sum_of:
	addiu	$sp, $sp, -24
	st	$lr, 20($sp)
	st	$9, 16($sp)
	st	$10, 12($sp)
	st	$4, 8($sp)	# The 8 bytes below this are the callee's.
	move	$9, $5		# The turns that are left.
	move	$10, $zero	# The total.
$next:
	beq	$9, $zero, $done
	ld	$t9, 8($sp)
	jalr	$t9
	move	$4, $9
	addu	$10, $10, $2
	addiu	$9, $9, -1
	jmp	$next
$done:
	move	$2, $10
	ld	$10, 12($sp)
	ld	$9, 16($sp)
	ld	$lr, 20($sp)
	ret	$lr
	addiu	$sp, $sp, 24
	.size	sum_of, . - sum_of
