# RUN: cpu0-as %s -o %t.o && cpu0-ld %t.o -o %t && cpu0-elf2hex %t -o %t.hex
# RUN: echo -n xy | cpu0-sim --trace --stats %t 2>&1 | FileCheck %s
# RUN: echo -n xy | cpu0-sim --engine=eager --endian=big %t.hex | FileCheck %s --check-prefix=ECHO
# RUN: %if iverilog %{ echo -n xy | cpu0-sim --verilog=icarus --lockstep %t | FileCheck %s --check-prefix=ECHO %}

	.section .vectors,"ax",@progbits
	jmp	_start
	nop
	mfc0	$9, $epc
	andi	$sw, $sw, 0x1fff
	iret

	.text
	.globl	_start
_start:
	lui	$1, 0xff00
# It stays pending while interrupts are off.
# CHECK:      swi 1 $sw = 0x00007c00
# CHECK-NEXT: ori $sw, $sw, 512 $sw = 0x00007c00, $epc = 0x0001000c
# CHECK-NEXT: interrupt
# CHECK-NEXT: 0x00000008 mfc0
# CHECK:      iret $sw = 0x00001e00
	swi	1
	ori	$sw, $sw, 0x200

# The timer runs out at the branch, but the interrupt waits for its slot.
# CHECK:      beq $zero, $zero, [[TARGET:.*]] $sw = 0x0000be00
# CHECK-NEXT: st $zero, 16($1)
# CHECK-NEXT: interrupt
# CHECK:      iret
# CHECK-NEXT: target:
	addiu	$2, $zero, 2
	st	$2, 16($1)
	nop
	beq	$zero, $zero, target
	st	$zero, 16($1)
	trap
target:

# CHECK:      st $zero, 4($1) $sw = 0x00013c00
# CHECK-NEXT: interrupt
	st	$zero, 4($1)
# With its enable bit clear, a source does not interrupt.
	xori	$sw, $sw, 0x400
	swi	0

# ECHO: yx
# CHECK: ld $4, 4($1) $4 = 0xffffffff
	ld	$2, 4($1)
	ld	$3, 4($1)
	ld	$4, 4($1)
	sb	$3, 0($1)
	sb	$2, 0($1)
	ret	$lr
	addiu	$2, $zero, 0
# CHECK: interrupts: 3
