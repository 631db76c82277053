// Opcodes, registers and the bits of $sw. Include this inside a module.

/* verilator lint_off UNUSEDPARAM */
localparam [7:0]
  NOP   = 8'h00, LD    = 8'h01, ST    = 8'h02, LB    = 8'h03, LBU   = 8'h04,
  SB    = 8'h05, LH    = 8'h06, LHU   = 8'h07, SH    = 8'h08, ADDIU = 8'h09,
  MOVZ  = 8'h0a, MOVN  = 8'h0b, ANDI  = 8'h0c, ORI   = 8'h0d, XORI  = 8'h0e,
  LUI   = 8'h0f, ADDU  = 8'h11, SUBU  = 8'h12, ADD   = 8'h13, SUB   = 8'h14,
  CLZ   = 8'h15, CLO   = 8'h16, MUL   = 8'h17, AND   = 8'h18, OR    = 8'h19,
  XOR   = 8'h1a, NOR   = 8'h1b, ROL   = 8'h1c, ROR   = 8'h1d, SHL   = 8'h1e,
  SHR   = 8'h1f, SRA   = 8'h20, SRAV  = 8'h21, SHLV  = 8'h22, SHRV  = 8'h23,
  ROLV  = 8'h24, RORV  = 8'h25, SLTI  = 8'h26, SLTIU = 8'h27, SLT   = 8'h28,
  SLTU  = 8'h29, CMP   = 8'h2a, CMPU  = 8'h2b, JEQ   = 8'h30, JNE   = 8'h31,
  JLT   = 8'h32, JGT   = 8'h33, JLE   = 8'h34, JGE   = 8'h35, JMP   = 8'h36,
  BEQ   = 8'h37, BNE   = 8'h38, JALR  = 8'h39, BAL   = 8'h3a, JSUB  = 8'h3b,
  JR    = 8'h3c, SWI   = 8'h3d, IRET  = 8'h3e, MULT  = 8'h41, MULTU = 8'h42,
  DIV   = 8'h43, DIVU  = 8'h44, MFHI  = 8'h46, MFLO  = 8'h47, MTHI  = 8'h48,
  MTLO  = 8'h49, MFC0  = 8'h50, MTC0  = 8'h51, C0MOV = 8'h52, GCD   = 8'h60,
  LL    = 8'h61, SC    = 8'h62;

localparam [3:0] ZERO = 0, LR = 14, SW = 15;

localparam [31:0]
  NEGATIVE         = 32'h00001,
  IS_ZERO          = 32'h00002,
  OVERFLOW         = 32'h00008,
  INTERRUPTS_ON    = 32'h00200,
  ENABLES          = 32'h01c00, // Each lies four bits below its pending bit.
  PENDING          = 32'h02000,
  SOFTWARE_PENDING = 32'h04000,
  TIMER_PENDING    = 32'h08000,
  INPUT_PENDING    = 32'h10000;
/* verilator lint_on UNUSEDPARAM */

// A bus carries bytes in address order, the first in bits 7 to 0. This turns
// such bytes into a number, and a number into such bytes.
function [31:0] reorder(input [31:0] bytes, input [2:0] count, input big);
  case (count)
    1: reorder = {24'b0, bytes[7:0]};
    2: reorder = {16'b0, big ? {bytes[7:0], bytes[15:8]} : bytes[15:0]};
    default:
      reorder = big ? {bytes[7:0], bytes[15:8], bytes[23:16], bytes[31:24]}
                    : bytes;
  endcase
endfunction
