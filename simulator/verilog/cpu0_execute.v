// The logic of the execute stage: from an instruction and its operands to its
// result and the next values of the special registers.
module cpu0_execute (
    input             clock,
    input             valid,
    input      [31:0] pc,
    /* verilator lint_off UNUSEDSIGNAL */
    input      [31:0] word,
    /* verilator lint_on UNUSEDSIGNAL */
    input      [31:0] b,  // The values of the decoder's two sources.
    input      [31:0] s,
    input      [31:0] sw, hi, lo, epc,
    input             linked,

    output            busy,
    output            divides_by_zero,
    output reg [31:0] result,
    output reg        keeps_destination,  // A conditional move that does not.
    output     [31:0] address,
    output reg [31:0] next_sw, next_hi, next_lo, next_epc,
    output reg        next_linked
);
  `include "cpu0_defs.vh"

  wire [ 7:0] op = word[31:24];
  wire [31:0] signed_immediate = {{16{word[15]}}, word[15:0]};
  wire [31:0] immediate = {16'b0, word[15:0]};
  wire [31:0] coprocessor = word[16] ? epc : pc + 4;
  assign address = b + signed_immediate;

  wire [31:0] sum = b + s, difference = b - s;
  wire overflows = op == ADD ? b[31] == s[31] && sum[31] != b[31]
                             : b[31] != s[31] && difference[31] != b[31];

  wire [31:0] right = op == SLTI ? signed_immediate : op == SLTIU ? immediate : s;
  wire less = op == SLTI || op == SLT || op == CMP ? $signed(b) < $signed(right)
                                                   : b < right;

  // A shift by 32 or more leaves nothing, in Verilog as on Cpu0.
  wire [31:0] amount = op >= SRAV ? s : immediate;
  wire [ 4:0] rotation = op == ROL || op == ROLV ? -amount[4:0] : amount[4:0];
  wire [63:0] twice = {b, b};

  wire is_signed = op == MULT || op == DIV || op == GCD;
  wire b_negative = is_signed && b[31], s_negative = is_signed && s[31];
  wire [63:0] product = $signed({b_negative, b}) * $signed({s_negative, s});

  wire divides = op == DIV || op == DIVU;
  assign divides_by_zero = divides && b == 0;
  wire request = valid && (divides && !divides_by_zero || op == GCD);
  wire [31:0] b_size = b_negative ? -b : b, s_size = s_negative ? -s : s;
  wire [31:0] quotient, remainder, gcd;
  wire done;
  assign busy = request && !done;
  cpu0_divider divider (
      .clock(clock), .request(request), .want_gcd(op == GCD),
      .dividend(divides ? s_size : b_size), .divisor(divides ? b_size : s_size),
      .done(done), .quotient(quotient), .remainder(remainder), .gcd(gcd));

  function [31:0] leading_zeros(input [31:0] value);
    integer i;
    begin
      leading_zeros = 32;
      for (i = 0; i < 32; i = i + 1) if (value[i]) leading_zeros = 31 - i;
    end
  endfunction

  always @* begin
    case (op)
      ADDIU:                 result = address;
      ANDI:                  result = b & immediate;
      ORI:                   result = b | immediate;
      XORI:                  result = b ^ immediate;
      LUI:                   result = immediate << 16;
      ADDU, ADD:             result = sum;
      SUBU, SUB:             result = difference;
      MUL:                   result = product[31:0];
      AND:                   result = b & s;
      OR:                    result = b | s;
      XOR:                   result = b ^ s;
      NOR:                   result = ~(b | s);
      CLZ, CLO:              result = leading_zeros(op == CLO ? ~b : b);
      SHL, SHLV:             result = b << amount;
      SHR, SHRV:             result = b >> amount;
      SRA, SRAV:             result = $signed(b) >>> amount;
      ROL, ROR, ROLV, RORV:  result = twice[{1'b0, rotation}+:32];
      SLTI, SLTIU, SLT, SLTU: result = {31'b0, less};
      GCD:                   result = gcd;
      MFHI:                  result = hi;
      MFLO:                  result = lo;
      MFC0:                  result = coprocessor;
      SC:                    result = {31'b0, linked};
      BAL:                   result = pc + 4;
      JSUB, JALR:            result = pc + 8;
      default:               result = b;
    endcase
    keeps_destination = op == MOVZ && s != 0 || op == MOVN && s == 0;

    {next_sw, next_hi, next_lo, next_epc, next_linked} = {sw, hi, lo, epc, linked};
    case (op)
      CMP, CMPU: next_sw[1:0] = {b == s, less};
      ADD, SUB:
        next_sw = overflows ? sw | OVERFLOW | PENDING | SOFTWARE_PENDING
                            : sw & ~OVERFLOW;
      MULT, MULTU: {next_hi, next_lo} = product;
      DIV, DIVU: begin
        next_lo = b_negative != s_negative ? -quotient : quotient;
        next_hi = s_negative ? -remainder : remainder;
      end
      MTHI:  next_hi = s;
      MTLO:  next_lo = s;
      MTC0:  if (word[20]) next_epc = b;
      C0MOV: if (word[20]) next_epc = coprocessor;
      SWI:   next_sw = sw | PENDING | SOFTWARE_PENDING;
      IRET:  {next_sw, next_linked} = {sw | INTERRUPTS_ON, 1'b0};
      LL:    next_linked = 1;
      SC:    next_linked = 0;
      default: ;
    endcase
  end
endmodule
