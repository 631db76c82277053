// What an instruction reads and writes. A register that it does not use is
// given as $zero, which makes no hazard.
module cpu0_decoder (
    input             cpu032ii,
    input      [31:0] word,
    output reg        legal,
    output reg [ 3:0] source_b,    // Always field b.
    output reg [ 3:0] source_s,    // The second: field c or a, or $sw.
    output reg [ 3:0] destination,
    output reg        sets_flags,  // Changes $sw, besides its destination.
    output reg        reads_epc,
    output reg        sets_epc,
    output reg        loads,
    output reg        stores,
    output reg        jumps,
    output reg        has_slot
);
  `include "cpu0_defs.vh"

  wire [7:0] op = word[31:24];
  wire [3:0] a = word[23:20], b = word[19:16], c = word[15:12];

  // The bits of the fields that the instruction lacks, which must be zero.
  reg [23:0] spare;

  always @* begin
    {source_b, source_s, destination, spare} = 0;
    {sets_flags, reads_epc, sets_epc, loads, stores, jumps, has_slot} = 0;
    legal = 1;
    case (op)
      NOP: spare = 24'hffffff;
      LD, LB, LBU, LH, LHU, LL: {destination, source_b, loads} = {a, b, 1'b1};
      ST, SB, SH: {source_s, source_b, stores} = {a, b, 1'b1};
      SC: {destination, source_s, source_b, stores} = {a, a, b, 1'b1};
      ADDIU, ANDI, ORI, XORI, SLTI, SLTIU: {destination, source_b} = {a, b};
      LUI: {destination, spare} = {a, 24'h0f0000};
      ROL, ROR, SHL, SHR, SRA: {destination, source_b, spare} = {a, b, 24'hffe0};
      CLZ, CLO: {destination, source_b, spare} = {a, b, 24'hffff};
      ADDU, SUBU, ADD, SUB, MUL, AND, OR, XOR, NOR, SLT, SLTU, MOVZ, MOVN, GCD,
      SRAV, SHLV, SHRV, ROLV, RORV: begin
        {destination, source_b, source_s, spare} = {a, b, c, 24'hfff};
        sets_flags = op == ADD || op == SUB;
      end
      CMP, CMPU: begin
        {source_b, source_s, sets_flags, spare} = {b, c, 1'b1, 24'hfff};
        legal = a == SW;
      end
      MULT, MULTU, DIV, DIVU: {source_s, source_b, spare} = {a, b, 24'hffff};
      MFHI, MFLO: {destination, spare} = {a, 24'hfffff};
      MTHI, MTLO: {source_s, spare} = {a, 24'hfffff};

      JEQ, JNE, JLT, JGT, JLE, JGE: {source_s, jumps, has_slot} = {SW, 2'b11};
      BEQ, BNE: {source_s, source_b, jumps, has_slot} = {a, b, 2'b11};
      JR: {source_s, jumps, has_slot, spare} = {a, 2'b11, 24'hfffff};
      JMP: jumps = 1;
      BAL: {destination, jumps} = {LR, 1'b1};
      JSUB: {destination, jumps, has_slot} = {LR, 2'b11};
      JALR: begin
        {destination, source_b, jumps, has_slot} = {LR, b, 2'b11};
        {spare, legal} = {24'hffff, a == LR};
      end

      // Coprocessor register 0 is $pc, and 1 is $epc.
      MFC0: {destination, spare} = {a, 24'h0effff};
      MTC0: {source_b, sets_epc, jumps, spare} = {b, a[0], !a[0], 24'he0ffff};
      C0MOV: {reads_epc, sets_epc, jumps, spare} = {b[0], a[0], !a[0], 24'heeffff};
      SWI: sets_flags = 1;
      IRET: {source_s, sets_flags, reads_epc, jumps, spare} = {SW, 3'b111, 24'hffffff};
      default: legal = 0;
    endcase

    if (|(word[23:0] & spare)) legal = 0;
    if (!cpu032ii && (op >= SLTI && op <= SLTU || op == BEQ || op == BNE))
      legal = 0;
  end
endmodule
