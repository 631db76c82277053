// A five-stage Cpu0: fetch, decode (id), execute (ex), memory (mem), write-back.
//
// Results are forwarded to the decode stage. Jumps are decided there, so a delay
// slot hides a jump completely. An instruction is final when it leaves the
// memory stage; whatever it causes there that the younger ones could not
// foresee, an interrupt for one, throws them away and fetches them again.
//
// Both memory ports answer in the same cycle, at any alignment.
// simulator/observers/PipelineModel.cpp has the same timing.
module cpu0_core (
    input         clock,
    input         reset,
    // Tie these to constants, and synthesis drops what is not needed.
    input         big_endian,
    input         cpu032ii,
    input  [31:0] memory_size,

    output [31:0] fetch_address,
    input  [31:0] fetch_bytes,

    output        data_read,
    output        data_write,
    output [31:0] data_address,
    output [ 2:0] data_size,
    output [31:0] data_out,
    input  [31:0] data_in,
    input         data_error,

    // These become pending in $sw as an instruction retires.
    input         timer_event,
    input         input_event,

    // The instruction in the memory stage, for counters and for tests.
    output        retiring,
    output [31:0] retire_pc,
    output [ 7:0] retire_op,
    output [ 3:0] retire_register,
    output [31:0] retire_value,
    output [31:0] retire_sw,
    output        interrupting,

    output reg    halted,
    output reg    faulted  // retire_pc then stays at the instruction.
);
  `include "cpu0_defs.vh"

  localparam [31:0] INTERRUPT_VECTOR = 8;

  reg [31:0] registers[1:14];
  // These change as an instruction leaves the execute stage.
  reg [31:0] sw, hi, lo, epc;
  reg        linked;

  reg [31:0] pc;

  reg        id_valid;
  reg [31:0] id_pc, id_word;
  // Whether the next instruction to be decoded is a delay slot, and what follows.
  reg        in_slot;
  reg [31:0] after_slot;

  reg        ex_valid, ex_fault, ex_loads, ex_stores, ex_has_slot;
  reg        ex_sets_flags, ex_sets_epc;
  reg [ 3:0] ex_destination;
  reg [31:0] ex_pc, ex_word, ex_b, ex_s, ex_next_pc, ex_after_slot;

  reg        mem_valid, mem_fault, mem_loads, mem_stores, mem_has_slot;
  reg [ 3:0] mem_destination;
  reg [ 7:0] mem_op;
  reg [31:0] mem_pc, mem_result, mem_address, mem_stored;
  reg [31:0] mem_next_pc, mem_after_slot;

  reg [ 3:0] wb_destination;
  reg [31:0] wb_result;

  // ---- Memory

  wire accessing = mem_valid && !mem_fault;
  assign data_read = accessing && mem_loads;
  assign data_write = accessing && mem_stores;
  assign data_address = mem_address;
  assign data_size = mem_op == LB || mem_op == LBU || mem_op == SB ? 1
                   : mem_op == LH || mem_op == LHU || mem_op == SH ? 2 : 4;
  assign data_out = reorder(mem_stored, data_size, big_endian);

  wire [31:0] loaded = reorder(data_in, data_size, big_endian);
  wire [31:0] mem_value = !mem_loads   ? mem_result
                        : mem_op == LB ? {{24{loaded[7]}}, loaded[7:0]}
                        : mem_op == LH ? {{16{loaded[15]}}, loaded[15:0]}
                        : loaded;

  assign retiring = accessing && !data_error;
  wire faulting = mem_valid && !retiring;
  wire halting = retiring && !mem_has_slot && mem_next_pc[31];

  wire loads_sw = mem_loads && mem_destination == SW;
  wire [31:0] raised_sw = (loads_sw ? mem_value : sw)
                        | (timer_event ? PENDING | TIMER_PENDING : 0)
                        | (input_event ? PENDING | INPUT_PENDING : 0);
  assign interrupting = retiring && !mem_has_slot && !halting
                     && |(raised_sw & INTERRUPTS_ON) && |(raised_sw & PENDING)
                     && |(raised_sw & raised_sw >> 4 & ENABLES);

  assign retire_pc = mem_pc;
  assign retire_op = mem_op;
  assign retire_register = mem_destination;
  assign retire_value = mem_value;
  assign retire_sw = interrupting ? raised_sw & ~INTERRUPTS_ON : raised_sw;

  // A store may change an instruction that is already on its way.
  wire [31:0] last_address = mem_address + {29'b0, data_size} - 1;
  function overwrites(input [31:0] first, input [31:0] last, input [31:0] at);
    overwrites = at >> 2 == first >> 2 || at >> 2 == last >> 2;
  endfunction
  wire stale_ex = data_write && ex_valid && overwrites(mem_address, last_address, ex_pc);
  wire stale_id = data_write && id_valid && overwrites(mem_address, last_address, id_pc);
  wire stale_fetch = data_write && overwrites(mem_address, last_address, pc);

  wire writes_port = data_write && mem_address[31];
  wire restart = retiring && (interrupting || timer_event || input_event
                              || writes_port || loads_sw || stale_ex);
  wire flush = restart || faulting || halting || halted || faulted;

  // ---- Execute

  wire ex_busy, divides_by_zero, keeps_destination, next_linked;
  wire [31:0] ex_result, ex_address, flagged_sw, next_hi, next_lo, next_epc;
  cpu0_execute execute (
      .clock(clock), .valid(ex_valid && !ex_fault && !flush && !reset),
      .pc(ex_pc), .word(ex_word), .b(ex_b), .s(ex_s),
      .sw(sw), .hi(hi), .lo(lo), .epc(epc), .linked(linked),
      .busy(ex_busy), .divides_by_zero(divides_by_zero), .result(ex_result),
      .keeps_destination(keeps_destination), .address(ex_address),
      .next_sw(flagged_sw), .next_hi(next_hi), .next_lo(next_lo),
      .next_epc(next_epc), .next_linked(next_linked));

  wire ex_leaves = ex_valid && !ex_busy && !flush;
  wire [3:0] ex_writes = keeps_destination ? ZERO : ex_destination;
  wire [31:0] next_sw = ex_writes == SW && !ex_loads ? ex_result : flagged_sw;

  // ---- Decode

  wire legal, sets_flags, reads_epc, sets_epc, loads, stores, jumps, has_slot;
  wire [3:0] source_b, source_s, destination;
  cpu0_decoder decoder (
      .cpu032ii(cpu032ii), .word(id_word), .legal(legal), .source_b(source_b),
      .source_s(source_s), .destination(destination), .sets_flags(sets_flags),
      .reads_epc(reads_epc), .sets_epc(sets_epc), .loads(loads),
      .stores(stores), .jumps(jumps), .has_slot(has_slot));

  // For each source: `settled` comes straight from a pipeline register, early
  // enough for a jump. `newest` also has what is worked out in this cycle.
  genvar i;
  generate
    for (i = 0; i < 2; i = i + 1) begin : source
      wire [3:0] r = i == 0 ? source_b : source_s;
      wire in_mem = mem_valid && r == mem_destination;
      wire [31:0] settled = r == ZERO           ? 0
                          : r == SW             ? sw
                          : in_mem              ? mem_result
                          : r == wb_destination ? wb_result
                          : registers[r];
      wire [31:0] newest = r == ZERO                  ? 0
                         : r == SW                    ? (ex_valid ? next_sw : sw)
                         : ex_valid && r == ex_writes ? ex_result
                         : in_mem                     ? mem_value
                         : settled;
      wire in_ex = ex_valid && (r == ex_destination || r == SW && ex_sets_flags);
      wire late = r != ZERO && (jumps ? in_ex || in_mem && mem_loads
                                      : in_ex && ex_loads);
    end
  endgenerate

  wire waiting = source[0].late || source[1].late
              || jumps && reads_epc && ex_valid && ex_sets_epc;
  wire id_leaves = id_valid && !waiting && !ex_busy && !stale_id && !flush;

  wire [31:0] jump_b = source[0].settled, jump_s = source[1].settled;
  wire negative = sw[0], zero = sw[1];
  reg taken;
  reg [31:0] target;
  always @* begin
    case (id_word[31:24])
      JEQ: taken = zero;
      JNE: taken = !zero;
      JLT: taken = negative;
      JGT: taken = !negative && !zero;
      JLE: taken = negative || zero;
      JGE: taken = !negative || zero;
      BEQ: taken = jump_b == jump_s;
      BNE: taken = jump_b != jump_s;
      default: taken = jumps;
    endcase
    case (id_word[31:24])
      BEQ, BNE: target = id_pc + 4 + {{16{id_word[15]}}, id_word[15:0]};
      JR: target = jump_s;
      JALR, MTC0: target = jump_b;
      IRET, C0MOV: target = reads_epc ? epc : id_pc + 4;
      default: target = id_pc + 4 + {{8{id_word[23]}}, id_word[23:0]};
    endcase
  end

  wire bad_target = !target[31] && (target[1:0] != 0 || target >= memory_size);
  wire id_fault = !legal || jumps && in_slot || taken && bad_target;
  wire [31:0] id_after_slot = taken ? target : id_pc + 8;
  wire [31:0] id_next_pc = in_slot ? after_slot
                         : taken && !has_slot ? target : id_pc + 4;

  // ---- Fetch

  assign fetch_address = pc;
  wire wrong_path = id_leaves && id_next_pc != pc;
  wire fetch_leaves = (!id_valid || id_leaves) && !wrong_path && !stale_fetch
                   && !flush;

  // ---- The clock edge, stage by stage

  always @(posedge clock) begin
    if (reset) pc <= 0;
    else if (restart) pc <= interrupting ? INTERRUPT_VECTOR : mem_next_pc;
    else if (stale_id) pc <= id_pc;
    else if (wrong_path) pc <= id_next_pc;
    else if (fetch_leaves) pc <= id_leaves && has_slot ? id_after_slot : pc + 4;

    if (fetch_leaves) begin
      id_pc   <= pc;
      id_word <= reorder(fetch_bytes, 4, big_endian);
    end
    id_valid <= !reset && (fetch_leaves
                           || id_valid && !id_leaves && !stale_id && !flush);
  end

  always @(posedge clock) begin
    if (reset) in_slot <= 0;
    else if (restart) {in_slot, after_slot} <= {mem_has_slot, mem_after_slot};
    else if (id_leaves) {in_slot, after_slot} <= {has_slot, id_after_slot};

    if (id_leaves) begin
      {ex_pc, ex_word, ex_fault} <= {id_pc, id_word, id_fault};
      {ex_b, ex_s} <= {source[0].newest, source[1].newest};
      {ex_destination, ex_sets_flags, ex_sets_epc} <= {destination, sets_flags, sets_epc};
      {ex_loads, ex_stores} <= {loads, stores};
      {ex_has_slot, ex_next_pc, ex_after_slot} <= {has_slot, id_next_pc, id_after_slot};
    end
    ex_valid <= !reset && (id_leaves || ex_busy);
  end

  always @(posedge clock) begin
    if (ex_leaves) begin
      {mem_pc, mem_op} <= {ex_pc, ex_word[31:24]};
      mem_fault <= ex_fault || divides_by_zero;
      {mem_destination, mem_result} <= {ex_writes, ex_result};
      {mem_loads, mem_address, mem_stored} <= {ex_loads, ex_address, ex_s};
      mem_stores <= ex_stores && (ex_word[31:24] != SC || linked);
      {mem_has_slot, mem_next_pc, mem_after_slot} <= {ex_has_slot, ex_next_pc, ex_after_slot};
    end
    mem_valid <= !reset && ex_leaves;

    if (reset) begin
      {sw, hi, lo, epc, linked} <= {ENABLES, 97'b0};
    end else if (restart) begin
      sw <= retire_sw;
      if (interrupting) {epc, linked} <= {mem_next_pc, 1'b0};
    end else if (ex_leaves) begin
      {sw, hi, lo, epc, linked} <= {next_sw, next_hi, next_lo, next_epc, next_linked};
    end
  end

  integer r;
  always @(posedge clock) begin
    wb_destination <= retiring && !reset ? mem_destination : ZERO;
    wb_result <= mem_value;
    halted <= !reset && (halted || halting);
    faulted <= !reset && (faulted || faulting);

    if (reset) begin
      for (r = 1; r < LR; r = r + 1) registers[r] <= 0;
      registers[LR] <= -1;
    end else if (wb_destination != ZERO && wb_destination != SW) begin
      registers[wb_destination] <= wb_result;
    end
  end
endmodule
