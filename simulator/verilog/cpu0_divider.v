// Long division of unsigned numbers, a bit each cycle: 34 cycles in all. For a
// greatest common divisor it divides again and again, as Euclid did.
module cpu0_divider (
    input             clock,
    input             request,  // Held, with the operands, until `done`.
    input             want_gcd,
    input      [31:0] dividend,
    input      [31:0] divisor,
    output            done,
    output reg [31:0] quotient,
    output reg [31:0] remainder,
    output     [31:0] gcd
);
  reg        started;
  reg [ 5:0] bits_left;
  reg [31:0] by;

  // The pair that the next division would take.
  wire [31:0] larger = started ? by : dividend;
  wire [31:0] smaller = started ? remainder : divisor;
  assign gcd  = larger;
  assign done = bits_left == 0 && (want_gcd ? smaller == 0 : started);

  // The dividend moves out of `quotient` as the quotient moves in.
  wire [32:0] partial = {remainder, quotient[31]};
  wire [32:0] difference = partial - {1'b0, by};
  wire        fits = !difference[32];

  always @(posedge clock)
    if (!request || done) begin
      started   <= 0;
      bits_left <= 0;
    end else if (bits_left == 0) begin
      started   <= 1;
      bits_left <= 32;
      remainder <= 0;
      quotient  <= larger;
      by        <= smaller;
    end else begin
      bits_left <= bits_left - 1;
      remainder <= fits ? difference[31:0] : partial[31:0];
      quotient  <= {quotient[30:0], fits};
    end
endmodule
