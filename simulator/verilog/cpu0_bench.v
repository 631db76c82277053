// The core with 16 MiB of RAM and its ports, for Icarus Verilog and Verilator.
// This file alone is not meant for synthesis.
//
//   +image=FILE   a memory image (default: cpu0.hex)
//   +little       little endian
//   +cpu032i      the smaller CPU
//   +limit=N      stop after N instructions
//   +report=FILE  write there how the run ended
//   +trace        and before that, a line for each instruction
module cpu0_bench
`ifdef VERILATOR
    (input clock);
`else
    ;
  reg clock = 0;
  always #1 clock = !clock;
`endif
  `include "cpu0_defs.vh"

  localparam [31:0] MEMORY_SIZE = 1 << 24;
  localparam [31:0] PRINT = 32'hff000000, INPUT = PRINT + 4,
                    CLOCK_LOW = PRINT + 8, CLOCK_HIGH = PRINT + 12,
                    TIMER = PRINT + 16;
  localparam [31:0] STDIN = 32'h80000000;

  reg reset = 1, big_endian, cpu032ii, tracing;
  reg [63:0] limit;
  reg [8*1024-1:0] path;
  integer report, i;
  reg [7:0] ram[0:MEMORY_SIZE-1];

  initial begin
    big_endian = !$test$plusargs("little");
    cpu032ii = !$test$plusargs("cpu032i");
    tracing = $test$plusargs("trace");
    if (!$value$plusargs("limit=%h", limit)) limit = -1;
    report = 0;
    if ($value$plusargs("report=%s", path)) report = $fopen(path, "w");
`ifdef VERILATOR
    for (i = 0; i < MEMORY_SIZE; i = i + 1) ram[i] = 8'hff;
`endif
    if (!$value$plusargs("image=%s", path)) path = "cpu0.hex";
    $readmemh(path, ram);
  end

  wire [31:0] fetch_address, data_address, data_out;
  wire [31:0] retire_pc, retire_value, retire_sw;
  wire [7:0] retire_op;
  wire [3:0] retire_register;
  wire [2:0] data_size;
  wire data_read, data_write, retiring, interrupting, halted, faulted;
  reg [31:0] fetch_bytes, data_in;

  wire in_ram = !data_address[31] && data_address + {29'b0, data_size} <= MEMORY_SIZE;
  wire is_port = data_address == PRINT || data_address == INPUT || data_address == TIMER
              || data_read && (data_address == CLOCK_LOW || data_address == CLOCK_HIGH);

  // The clock and the timer count instructions, so the simulator can agree.
  reg [63:0] instructions = 0, nops = 0, interrupts = 0, cycle = 0, cycles = 0;
  reg [31:0] period = 0, until_timer = 0;
  wire sets_timer = data_write && data_address == TIMER;

  cpu0_core core (
      .clock(clock), .reset(reset), .big_endian(big_endian),
      .cpu032ii(cpu032ii), .memory_size(MEMORY_SIZE),
      .fetch_address(fetch_address), .fetch_bytes(fetch_bytes),
      .data_read(data_read), .data_write(data_write),
      .data_address(data_address), .data_size(data_size), .data_out(data_out),
      .data_in(data_in),
      .data_error((data_read || data_write) && !in_ram && !is_port),
      .timer_event(until_timer == 1 && !sets_timer),
      .input_event(data_write && data_address == INPUT),
      .retiring(retiring), .retire_pc(retire_pc), .retire_op(retire_op),
      .retire_register(retire_register), .retire_value(retire_value),
      .retire_sw(retire_sw), .interrupting(interrupting),
      .halted(halted), .faulted(faulted));

  // Filling the RAM would take Icarus seconds: what was never written reads ff.
  function [31:0] read_ram(input [31:0] address);
    integer offset;
    reg [31:0] at;
    for (offset = 0; offset < 4; offset = offset + 1) begin
      at = address + offset;
      read_ram[8*offset+:8] =
          at >= MEMORY_SIZE || ram[at[23:0]] === 8'bx ? 8'hff : ram[at[23:0]];
    end
  endfunction

  function [31:0] read_port(input [31:0] address);
    case (address)
      INPUT:      read_port = $fgetc(STDIN);
      CLOCK_LOW:  read_port = instructions[31:0];
      CLOCK_HIGH: read_port = instructions[63:32];
      TIMER:      read_port = period;
      default:    read_port = 0;
    endcase
  endfunction

  // Memory answers half way through the cycle.
  reg [31:0] port_value;
  always @(negedge clock) begin
    fetch_bytes <= read_ram(fetch_address);
    if (data_read && in_ram) begin
      data_in <= read_ram(data_address);
    end else if (data_read) begin
      $fflush;
      port_value = read_port(data_address);
      data_in <= reorder(port_value, data_size, big_endian);
    end
  end

  // A word prints from its last byte in memory order, unless that is zero.
  wire [31:0] stored = reorder(data_out, data_size, big_endian);
  task print;
    if (data_size != 4) $write("%c", stored[7:0]);
    else if (data_out[31:24] != 0)
      for (i = 3; i >= 0; i = i - 1)
        if (data_out[8*i+:8] != 0) $write("%c", data_out[8*i+:8]);
  endtask

  task retire;
    begin
      instructions <= instructions + 1;
      if (retire_op == NOP) nops <= nops + 1;
      if (interrupting) interrupts <= interrupts + 1;
      cycles <= cycle + 2;  // Through this instruction's write-back.
      if (sets_timer) {period, until_timer} <= {stored, stored};
      else if (until_timer != 0) until_timer <= until_timer == 1 ? period : until_timer - 1;

      if (data_write && data_address == PRINT) print;
      if (data_write && in_ram)
        for (i = 0; i < data_size; i = i + 1)
          ram[data_address[23:0]+i[23:0]] = data_out[8*i+:8];
      if (tracing)
        $fdisplay(report, "retire %0h %0h %0h %0h %0h %0h %0h", cycle, retire_pc,
                  retire_register, retire_register != ZERO ? retire_value : 0,
                  retire_sw, data_write ? data_address : 0, data_write ? stored : 0);
    end
  endtask

  // $2 may still be in the write-back stage.
  wire [31:0] status = core.wb_destination == 2 ? core.wb_result : core.registers[2];

  always @(posedge clock)
    if (reset) begin
      reset <= 0;
    end else if (halted || faulted || instructions == limit) begin
      if (report != 0) begin
        $fdisplay(report, "%0s %0h %0h %0h %0h %0h %0h",
                  halted ? "halt" : instructions == limit ? "stop" : "fail",
                  retire_pc, status, instructions, nops, interrupts, cycles);
        $fclose(report);
      end
      $finish;
    end else begin
      cycle <= cycle + 1;
      if (retiring) retire;
      // Shows the output so far, and ends the run if its reader has gone.
      if (report != 0 && &cycle[14:0]) begin
        $fdisplay(report, "tick");
        $fflush(report);
        $fflush;
      end
    end
endmodule
